#include "app/class_results.hpp"
#include "cli/list_options.hpp"
#include "cli/puzzle_options.hpp"
#include "cli/verdicts.hpp"
#include "formats/batch.hpp"
#include "native/decoding.hpp"

namespace hanoi::cli {

namespace {

/// The command line supplies what a line leaves out.
Result<CheckOptions> optionsFor(const BatchTask& task, CheckOptions usual, const Arguments& arguments) {
    if (!task.puzzle && !puzzleOptionGiven(arguments))
        return fail(Fault::batchMissingField, {{"field", "puzzle"}});
    if (task.puzzle)
        usual.outline = outlineOf(*task.puzzle);
    return app::withPegNames(std::move(usual), task.pegNames ? task.pegNames : arguments[pegNamesOption]);
}

} // namespace

Result<ExitCode> checkBatch(const std::string& path, const Arguments& arguments) {
    HANOI_TRY(usual, readCheckOptions(arguments));
    HANOI_TRY(outline, readOutline(arguments));
    HANOI_TRY(file, openInput(path, words::typeTheBatch));
    Verdicts verdicts(arguments, Verdicts::Of::batch);
    const ListProgress progress{.search = verdicts.searchOptions()};
    usual.outline = outline; // a line may have its own peg names, and so its own number of pegs
    usual.solverFor = app::sharedSolvers(progress.search);
    bool empty = true;
    BatchReader reader([&](const BatchEntry& entry) {
        empty = false;
        if (!verdicts.wanted())
            return;
        if (!file.isTerminal())
            verdicts.progress().show([&] { return words::linesJudged(entry.line); });
        const auto options =
            entry.task.and_then([&](const BatchTask& task) { return optionsFor(task, usual, arguments); });
        const CheckOptions& used = options ? *options : usual;
        const ByteSource answer = options ? bytesOf(entry.task->answer) : failing(options.error());
        verdicts.addBatchLine(path, entry.id, entry.line, app::judgeText(answer, used, progress),
                              used.outline);
    });
    const ByteSource text = decoded(file.source());
    for (bool ended = false; !ended && verdicts.wanted();) {
        HANOI_TRY(bytes, text());
        reader.feed(bytes);
        ended = bytes.empty();
    }
    return empty ? inFile<ExitCode>(inputName(path), fail(Fault::listEmpty)) : verdicts.finish();
}

} // namespace hanoi::cli
