#include "app/jobs.hpp"

#include "core/overloaded.hpp"

namespace hanoi::app {

JobResult run(const Job& job, const SearchOptions& options, const FileSource& files) {
    return std::visit(
        Overloaded{[&](const TableJob& table) -> JobResult { return Solver(table.puzzle).tabled(options); },
                   [&](const ReviewJob& review) -> JobResult {
                       const Solver solver = review.solver.value_or(Solver(review.replay.puzzle));
                       return reviewOf(review.replay, solver.tabled(options).value_or(solver), options.port);
                   },
                   [&](const Open& open) -> JobResult {
                       ByteSource text = open.text ? bytesOf(*open.text) : files(0);
                       return inFile(open.file,
                                     readOpenable(std::move(text), {}, {.search = options}).map(openedFrom));
                   },
                   [&](const Check& check) -> JobResult { return checkClass(check, files, options); }},
        job);
}

JobResult failureOf(const Job& job, Fault fault) {
    return std::visit(
        Overloaded{
            [&](const TableJob&) -> JobResult { return Result<Solver>(fail(fault)); },
            [](const ReviewJob& review) -> JobResult { return Review{review.replay}; },
            [&](const Open& open) -> JobResult { return inFile(open.file, Result<Opened>(fail(fault))); },
            [&](const Check&) -> JobResult { return Result<CheckedClass>(fail(fault)); }},
        job);
}

} // namespace hanoi::app
