#pragma once

#include <variant>

#include "coach/review.hpp"
#include "formats/openable.hpp"

namespace hanoi::app {

struct ListToReview {
    Replay replay;
    std::vector<std::string> notes; ///< its bad line, and how it was read
};

/// What Open can find in a text.
using Opened = std::variant<Setup, SavedGame, ListToReview>;

Opened openedFrom(const Openable& read);

} // namespace hanoi::app
