#include "app/opened.hpp"

#include "core/overloaded.hpp"
#include "words/check.hpp"
#include "words/diagnosis.hpp"

namespace hanoi::app {

std::vector<std::string> ListToReview::notes() const {
    auto all = judgement ? words::reviewNotes(*judgement) : std::vector<std::string>();
    if (diagnosis)
        all.insert(all.begin(), words::explain(*diagnosis));
    if (!file.empty())
        all.insert(all.begin(), file);
    return all;
}

Opened openedFrom(const Openable& read) {
    return std::visit(Overloaded{[](const Judgement& list) -> Opened {
                                     ListToReview opened{replayOf(list), {}, list, diagnose(list)};
                                     opened.judgement->written = {}; // large, and only for the diagnosis
                                     return opened;
                                 },
                                 [](const auto& game) -> Opened { return game; }},
                      read);
}

} // namespace hanoi::app
