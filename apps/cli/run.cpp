#include "cli/run.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <tuple>

#include <fcntl.h>
#include <unistd.h>

#include "cli/front_end.hpp"
#include "cli/language_option.hpp"
#include "cli/output.hpp"
#include "cli/parser.hpp"
#include "cli/puzzle_options.hpp"
#include "core/spelling.hpp"
#include "native/search.hpp"
#include "words/problems.hpp"

namespace hanoi::cli {

namespace {

constexpr std::array makers{playCommand,  webCommand,      challengeCommand, journeyCommand,   dailyCommand,
                            learnCommand, reviewCommand,   recordsCommand,   countCommand,     solveCommand,
                            showCommand,  scrambleCommand, checkCommand,     worksheetCommand, studyCommand};

Command made(Command (*maker)()) {
    Command command = maker();
    command.options.push_back(languageOption());
    return command;
}

} // namespace

std::vector<Command> commands() {
    std::vector<Command> all;
    std::ranges::transform(makers, std::back_inserter(all), made);
    return all;
}

std::string_view release() {
    return HANOI_VERSION;
}

namespace {

constexpr std::array<std::string_view, 2> programOptions{"--help", "--version"};

std::string programPage() {
    std::vector<words::HelpRow> rows;
    for (const Command& command : commands())
        rows.push_back({std::string(command.name), command.help.summary});
    return words::programPage(rows);
}

std::vector<words::HelpRow> rowsOf(const std::vector<Option>& options) {
    std::vector<words::HelpRow> rows;
    rows.reserve(options.size());
    for (const Option& option : options)
        rows.push_back({std::string(option.name) + ' ' + std::string(option.value), option.meaning});
    return rows;
}

Result<ExitCode> printHelp(const Command& command) {
    return print(words::commandPage(command.name, command.help, rowsOf(command.options),
                                    rowsOf(puzzleOptionsOf(command))));
}

Result<Command> commandNamed(std::string_view name) {
    std::vector<std::string_view> known(programOptions.begin(), programOptions.end());
    for (const Command& command : commands()) {
        if (command.name == name)
            return command;
        known.push_back(command.name);
    }
    const auto meant = likelyMeant(name, known);
    return fail(meant ? Fault::mistypedCommand : Fault::unknownCommand,
                {{"text", name}, {"suggestion", meant.value_or("")}});
}

Result<ExitCode> run(const Command& command, std::span<const std::string> typed, const Program& program) {
    const auto arguments = parseArguments(command, typed);
    if (arguments && arguments->helpWanted)
        return printHelp(command);
    Arguments call = arguments.value_or(Arguments());
    call.program = program;
    auto status = chooseLanguageFor(command, call).and_then([&] {
        return arguments ? command.run(call) : tl::unexpected(arguments.error());
    });
    if (!status && command.readers == Readers::players)
        followPlayersLanguage(call, *playerStore(StorePurpose::look));
    return status;
}

Result<ExitCode> dispatch(std::span<const std::string> typed, const Program& program) {
    // `hanoi`, `hanoi 5` and `hanoi --ui lines` all play.
    if (typed.empty() || Count::parse(typed.front()) || parseCode(typed.front()))
        return run(made(playCommand), typed, program);
    const std::string& first = typed.front();
    const auto rest = typed.subspan(1);
    if (first == "--version")
        return print(words::version(release()));
    if (first == "help" || first == "--help" || first == "-h") {
        const bool aboutCommand = !rest.empty() && !looksLikeOption(rest.front());
        return aboutCommand ? commandNamed(rest.front()).and_then(printHelp) : print(programPage());
    }
    if (looksLikeOption(first) && !likelyMeant(first, programOptions))
        return run(made(playCommand), typed, program);
    HANOI_TRY(command, commandNamed(first));
    return run(command, rest, program);
}

/// The next file to be opened would take the place of one that is closed. Open the wrong way, it still fails.
void holdClosedStandardFiles() {
    for (const int file : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        if (::fcntl(file, F_GETFD) < 0)
            ::open("/dev/null", file == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

} // namespace

} // namespace hanoi::cli

int hanoi::runCommandLine(int argc, char** argv, const WindowSteps* window) {
    cli::holdClosedStandardFiles();
    // A file that reaches `ulimit -f` is then a failed write like any other.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    std::vector<std::string> typed(argv + std::min(argc, 1), argv + argc);
    // `hanoi --lang de learn` is `hanoi learn --lang de`.
    if (typed.size() > 2 && typed.front() == cli::languageOption().name && !cli::looksLikeOption(typed[2]))
        std::rotate(typed.begin(), typed.begin() + 2, typed.begin() + 3);
    const auto status = native::withinMemory([&] { return cli::dispatch(typed, {argv, window}); });
    if (!status)
        cli::complain(words::explain(status.error()));
    return static_cast<int>(status.value_or(cli::ExitCode::failed));
}
