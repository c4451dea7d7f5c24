#include "checker/checker.hpp"
#include "cli/list_options.hpp"
#include "cli/puzzle_options.hpp"
#include "cli/verdicts.hpp"
#include "formats/batch.hpp"

namespace hanoi::cli {

namespace {

/// The command line supplies what a line leaves out.
Result<Judgement> judgeTask(const BatchTask& task, const PuzzleOutline& usual, const Arguments& arguments) {
    if (!task.puzzle && !puzzleOptionGiven(arguments))
        return fail(Fault::batchMissingField, {{"field", "puzzle"}});
    HANOI_TRY(options, withPegNames({.outline = task.puzzle ? outlineOf(*task.puzzle) : usual,
                                     .strict = arguments[strictOption].has_value()},
                                    task.pegNames ? task.pegNames : arguments[pegNamesOption]));
    return checkText(task.answer, std::move(options));
}

} // namespace

Result<ExitCode> checkBatch(const std::string& path, const Arguments& arguments) {
    HANOI_CHECK(readCheckOptions(arguments));
    HANOI_TRY(usual, readOutline(arguments));
    HANOI_TRY(file, openInput(path, words::typeTheBatch));
    Verdicts verdicts;
    bool empty = true;
    BatchReader reader([&](const BatchEntry& entry) {
        empty = false;
        if (!verdicts.wanted())
            return;
        if (!file.isTerminal())
            verdicts.progress().show([&] { return words::linesJudged(entry.line); });
        auto list = entry.task.and_then([&](const auto& task) { return judgeTask(task, usual, arguments); });
        verdicts.write(
            batchLine(entry.id, entry.line, verdicts.note(std::move(list), inputName(path), entry.line)));
    });
    for (bool ended = false; !ended && verdicts.wanted();) {
        HANOI_TRY(bytes, file.readSome());
        reader.feed(bytes);
        ended = bytes.empty();
    }
    return empty ? inFile<ExitCode>(inputName(path), fail(Fault::listEmpty)) : verdicts.finish();
}

} // namespace hanoi::cli
