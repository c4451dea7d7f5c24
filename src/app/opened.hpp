#pragma once

#include <variant>

#include "checker/judge/diagnosis.hpp"
#include "coach/review.hpp"
#include "formats/openable.hpp"

namespace hanoi::app {

struct ListToReview {
    Replay replay;
    std::string file;                   ///< where that needs saying
    std::optional<Judgement> judgement; ///< if it was read from a list
    std::optional<Diagnosis> diagnosis;

    /// Its file, its bug, its bad line, and how it was read.
    [[nodiscard]] std::vector<std::string> notes() const;
};

/// What Open can find in a text.
using Opened = std::variant<Setup, SavedGame, ListToReview>;

Opened openedFrom(const Openable& read);

} // namespace hanoi::app
