#pragma once

#include "rules/rules.hpp"
#include "scene/shapes.hpp"
#include "scene/theme.hpp"

namespace hanoi::scene {

/// A board for a card or a header, with the pegs' letters and the allowed directions.
Scene drawMiniature(const Rules& rules, const Position& position, const Rect& room, const Theme& theme);

} // namespace hanoi::scene
