#pragma once

#include "cli/progress.hpp"
#include "native/search.hpp"
#include "solver/solver.hpp"
#include "words/commands.hpp"

namespace hanoi::cli {

/// Runs `work(options)`, and shows the progress of any search in it.
template <class Work>
auto withProgress(Work work) {
    Progress line;
    return work(
        SearchOptions{.port = native::searchPort(), .onProgress = [&line](const SearchProgress& progress) {
                          line.show([&] { return words::searching(progress); });
                      }});
}

/// The puzzle's solution. Says so on standard error if it is only the best known.
Result<Solution> solutionOf(const Puzzle& puzzle);

} // namespace hanoi::cli
