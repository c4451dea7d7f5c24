#pragma once

#include <span>

#include "rules/rules.hpp"
#include "scene/figures/figure.hpp"

/// The Sierpiński triangle of all positions on three pegs.
namespace hanoi::scene {

bool hasMap(const Rules& rules, std::size_t discs);

/// The towers on A, B and C are the left, top and right corners of `frame`.
Point placeOnMap(const Position& position, const Rect& frame);

/// The path goes from the start to the present position, and is never empty.
void drawMap(Figure& figure, const Rules& rules, std::span<const Position> path);

} // namespace hanoi::scene
