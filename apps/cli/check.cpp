#include <algorithm>
#include <filesystem>

#include "cli/list_options.hpp"
#include "cli/report.hpp"
#include "cli/style_option.hpp"
#include "cli/verdicts.hpp"
#include "lines/console.hpp"
#include "native/folders.hpp"
#include "words/problems.hpp"
#include "words/verdict_table.hpp"

namespace hanoi::cli {

namespace {

constexpr Option checkJson{"--json", "", words::help::checkJson};
constexpr Option checkCsv{"--csv", "", words::help::checkCsv};
constexpr Option batchOption{"--batch", "FILE", words::help::batch};

bool isFolder(const std::string& path) {
    std::error_code unknown;
    return path != standardInputPath && std::filesystem::is_directory(path, unknown);
}

/// Folders give way to their files.
std::vector<std::string> listsNamed(std::span<const std::string> operands, Verdicts& verdicts) {
    std::vector<std::string> paths;
    for (const std::string& operand : operands) {
        if (!isFolder(operand)) {
            paths.push_back(operand);
            continue;
        }
        auto files = filesIn(operand);
        // `hanoi check . --csv > marks.csv` must not judge its own output.
        std::erase_if(files, [](const Result<std::string>& file) {
            std::error_code unknown;
            return file && std::filesystem::equivalent(*file, "/dev/stdout", unknown);
        });
        if (files.empty())
            verdicts.refuse(words::emptyFolder(operand));
        for (Result<std::string>& file : files) {
            if (file)
                paths.push_back(std::move(*file));
            else
                verdicts.refuse(words::explain(file.error()));
        }
    }
    return paths;
}

Result<Judgement> judgeFile(std::span<const std::string> paths, std::size_t index,
                            const CheckOptions& options, Verdicts& verdicts) {
    HANOI_TRY(file, openInput(paths[index], words::typeTheMoves));
    ListProgress progress{.search = verdicts.searchOptions()};
    if (!file.isTerminal()) // it would write over what is being typed
        progress.onRead = [&](std::uint64_t moves) {
            verdicts.progress().show([&] {
                return paths.size() > 1 ? words::checkingFile(index + 1, paths.size(), moves)
                                        : words::movesRead(moves);
            });
        };
    return checkStream(file.source(), options, progress);
}

Result<ExitCode> checkFiles(const Arguments& arguments) {
    HANOI_TRY(options, readCheckOptions(arguments));
    HANOI_TRY(style, readStyle(arguments));
    const auto operands =
        arguments.operands.empty() ? std::vector{std::string(standardInputPath)} : arguments.operands;
    const bool several = operands.size() > 1 || isFolder(operands.front());

    Verdicts verdicts;
    const auto paths = listsNamed(operands, verdicts);
    if (arguments[checkCsv])
        verdicts.write(verdictCsvHeader());
    words::VerdictTable table;
    for (std::size_t index = 0; index < paths.size() && verdicts.wanted(); ++index) {
        const std::string& path = paths[index];
        const Ruling ruling = verdicts.note(judgeFile(paths, index, options, verdicts), inputName(path));
        const bool judged = ruling.list || isUnreadable(ruling.list.error());
        if (arguments[checkJson] || arguments[checkCsv]) {
            if (judged)
                verdicts.write(arguments[checkCsv] ? csvLine(path, ruling) : jsonLine(path, ruling));
        } else if (several) {
            table.add(path, ruling.list);
        } else if (judged) {
            verdicts.write(reportOn(ruling.list, style));
        }
    }
    verdicts.write(table.text(detectAbilities().columns));
    return verdicts.finish();
}

Result<ExitCode> check(const Arguments& arguments) {
    const auto conflict = [](std::string_view one, const Option& other) {
        return fail(Fault::conflictingOptions, {{"one", one}, {"other", other.name}});
    };
    if (arguments[checkJson] && arguments[checkCsv])
        return conflict(checkJson.name, checkCsv);
    const auto batch = arguments[batchOption];
    if (!batch)
        return checkFiles(arguments);
    if (arguments[checkCsv])
        return conflict(checkCsv.name, batchOption);
    if (!arguments.operands.empty())
        return conflict(arguments.operands.front(), batchOption);
    return checkBatch(*batch, arguments);
}

} // namespace

Command checkCommand() {
    return {"check",
            words::help::check(),
            Takes::lists,
            {pegNamesOption, strictOption, checkJson, checkCsv, batchOption, styleOption},
            check};
}

} // namespace hanoi::cli
