#include "cli/verdicts.hpp"

#include <algorithm>

#include "native/search.hpp"
#include "words/problems.hpp"

namespace hanoi::cli {

Ruling Verdicts::note(Result<Judgement> list, std::string_view file, std::optional<std::uint64_t> line) {
    if (!list || (list->verdict != Verdict::optimal && list->verdict != Verdict::solved))
        status_ = std::max(status_, ExitCode::unsolved);
    if (list)
        return {std::move(list)};
    Problem problem = list.error();
    if (!isUnreadable(problem))
        refuse(
            words::explain({problem.fault, problem.details, std::string(file), line ? line : problem.line}));
    problem.line.reset(); // it has a field of its own
    return {std::move(list), words::explain(problem)};
}

void Verdicts::refuse(std::string_view sentence) {
    progress_.clear();
    complain(sentence);
    status_ = ExitCode::failed;
}

void Verdicts::write(std::string_view text) {
    if (toTerminal_)
        progress_.clear();
    output_.write(text);
    output_.flush();
}

SearchOptions Verdicts::searchOptions() {
    return {.port = native::searchPort(), .onProgress = [this](const SearchProgress& search) {
                progress_.show([&] { return words::searching(search); });
            }};
}

Result<ExitCode> Verdicts::finish() {
    return output_.finish().map([this](ExitCode) { return status_; });
}

} // namespace hanoi::cli
