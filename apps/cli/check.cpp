#include <algorithm>
#include <filesystem>

#include "app/class_results.hpp"
#include "cli/list_options.hpp"
#include "cli/style_option.hpp"
#include "cli/verdicts.hpp"
#include "native/documents.hpp"
#include "native/folders.hpp"

namespace hanoi::cli {

namespace {

constexpr Option batchOption{"--batch", "FILE", words::help::batch};
constexpr Option perFolderOption{"--per-folder", "", words::help::perFolder};

WalkOptions walkOptions(const Arguments& arguments) {
    // `hanoi check . --csv > marks.csv` must not judge its own output.
    WalkOptions options{arguments[perFolderOption].has_value(), {"/dev/stdout"}};
    if (const auto file = arguments[checkOut])
        options.leftOut.push_back(*file);
    return options;
}

/// `number` is that of the file in hand, or 0 if it is the only one.
ListProgress progressOf(Verdicts& verdicts, const std::size_t& number) {
    const auto onRead = [&verdicts, &number](std::uint64_t moves) {
        verdicts.progress().show(
            [&] { return number > 0 ? words::checkingFile(number, moves) : words::movesRead(moves); });
    };
    return {onRead, verdicts.searchOptions()};
}

Ruling judgeAlone(const std::string& path, const CheckOptions& options, ListProgress progress) {
    auto file = openInput(path, words::typeTheMoves);
    if (file && file->isTerminal()) // it would write over what is being typed
        progress.onRead = {};
    return app::judgeText(file ? textOf(*file) : failing(file.error()), options, progress);
}

Result<ExitCode> checkFiles(const Arguments& arguments) {
    HANOI_TRY(options, readCheckOptions(arguments));
    HANOI_TRY(style, readStyle(arguments));
    const auto operands =
        arguments.operands.empty() ? std::vector{std::string(standardInputPath)} : arguments.operands;
    const auto isOneFile = [](const std::string& path) {
        return path == standardInputPath || !holdsFiles(path);
    };
    const bool several = operands.size() > 1 || !isOneFile(operands.front());

    Verdicts verdicts(arguments, several ? Verdicts::Of::files : Verdicts::Of::oneFile, style);
    std::size_t number = several ? 1 : 0;
    const ListProgress progress = progressOf(verdicts, number);
    if (several)
        options.solverFor = app::sharedSolvers(progress.search);
    for (const std::string& path : operands) {
        const auto add = [&](const std::string& file, const Ruling& ruling) {
            verdicts.addFile(file, ruling, options.outline, file == path);
            ++number;
            return verdicts.wanted();
        };
        if (!verdicts.wanted())
            break;
        if (isOneFile(path))
            add(path, judgeAlone(path, options, progress));
        else
            eachFileIn(path, walkOptions(arguments), [&](const app::Work& work) {
                return add(work.file, app::judgeWork(work, options, progress));
            });
    }
    return verdicts.finish();
}

Result<ExitCode> checkClass(const Arguments& arguments) {
    HANOI_TRY(options, readCheckOptions(arguments));
    if (arguments.operands.empty() || std::ranges::count(arguments.operands, standardInputPath) > 0)
        return fail(Fault::classFromInput);
    Verdicts verdicts(arguments, Verdicts::Of::students);
    std::size_t number = 0;
    const auto eachWork = [&](const app::TakeWork& take) {
        number = 0;
        for (const std::string& path : arguments.operands)
            eachFileIn(path, walkOptions(arguments), [&](const app::Work& work) {
                ++number;
                return take(work);
            });
    };
    const app::ClassResults results = app::judgeClass(eachWork, options, progressOf(verdicts, number));
    const auto& [rows, chosenTask] = results;
    if (results.mayBeWrapped())
        verdicts.state(words::allOneStudent(rows.front().student));
    if (chosenTask)
        verdicts.state(words::taskChosen(*chosenTask));
    const PuzzleOutline task = chosenTask ? outlineOf(*chosenTask) : options.outline;
    for (const StudentRow& row : rows)
        verdicts.addStudent(row, task);
    return verdicts.finish();
}

Result<void> refuseToOverwriteInput(const Arguments& arguments) {
    const auto output = arguments[checkOut];
    if (!output)
        return {};
    std::vector<std::string> inputs = arguments.operands;
    inputs.push_back(arguments[batchOption].value_or(""));
    std::error_code unknown;
    if (std::ranges::any_of(
            inputs, [&](const auto& path) { return std::filesystem::equivalent(path, *output, unknown); }))
        return inFile<void>(*output, fail(Fault::outputIsInput));
    return {};
}

Result<ExitCode> check(const Arguments& arguments) {
    const auto conflict = [](std::string_view one, const Option& other) {
        return fail(Fault::conflictingOptions, {{"one", one}, {"other", other.name}});
    };
    if (arguments[checkJson] && arguments[checkCsv])
        return conflict(checkJson.name, checkCsv);
    HANOI_CHECK(refuseToOverwriteInput(arguments));
    const auto batch = arguments[batchOption];
    if (!batch)
        return arguments[perFolderOption] ? checkClass(arguments) : checkFiles(arguments);
    if (arguments[perFolderOption])
        return conflict(perFolderOption.name, batchOption);
    if (!arguments.operands.empty())
        return conflict(arguments.operands.front(), batchOption);
    return checkBatch(*batch, arguments);
}

} // namespace

Command checkCommand() {
    return {"check",
            words::help::check(),
            Takes::lists,
            {pegNamesOption, strictOption, thinkingOption, perFolderOption, checkJson, checkCsv, checkOut,
             summaryOption, batchOption, styleOption},
            check};
}

} // namespace hanoi::cli
