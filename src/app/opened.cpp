#include "app/opened.hpp"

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

} // namespace hanoi::app
