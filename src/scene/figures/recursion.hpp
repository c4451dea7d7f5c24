#pragma once

#include "lesson/calls.hpp"
#include "scene/figures/figure.hpp"

namespace hanoi::scene {

inline constexpr double callRowHeight = 38;

/// With little room, the current call and those that it is part of stay longest.
void drawCalls(Figure& figure, const lesson::CallTree& calls);

/// The recurrence, with the moves made so far under each of its terms.
void drawTerms(Figure& figure, const lesson::CallTree& calls);

} // namespace hanoi::scene
