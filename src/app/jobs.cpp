#include "app/jobs.hpp"

#include "core/overloaded.hpp"
#include "words/check.hpp"
#include "words/diagnosis.hpp"

namespace hanoi::app {

Opened openedFrom(const Openable& read) {
    return std::visit(Overloaded{[](const Judgement& list) -> Opened {
                                     ListToReview opened{replayOf(list), words::reviewNotes(list)};
                                     if (const auto diagnosis = diagnose(list))
                                         opened.notes.insert(opened.notes.begin(),
                                                             words::explain(*diagnosis));
                                     return opened;
                                 },
                                 [](const auto& game) -> Opened { return game; }},
                      read);
}

JobResult run(const Job& job, const SearchOptions& options) {
    return std::visit(
        Overloaded{[&](const TableJob& table) -> JobResult { return Solver(table.puzzle).tabled(options); },
                   [&](const ReviewJob& review) -> JobResult {
                       const Solver solver = review.solver.value_or(Solver(review.replay.puzzle));
                       return reviewOf(review.replay, solver.tabled(options).value_or(solver), options.port);
                   },
                   [&](const Open& open) -> JobResult {
                       return inFile(
                           open.file,
                           readOpenable(bytesOf(open.text.value()), {}, {.search = options}).map(openedFrom));
                   }},
        job);
}

} // namespace hanoi::app
