#pragma once

#include <span>

#include "rules/rules.hpp"
#include "scene/shapes.hpp"

namespace hanoi::scene {

/// Adds arrows for the allowed moves between a row of `labels`, one for each peg. Classic rules need none.
void drawDirections(Scene& scene, const Rules& rules, std::span<const Rect> labels, double unit,
                    Colour colour);

} // namespace hanoi::scene
