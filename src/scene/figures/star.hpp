#pragma once

#include "scene/shapes.hpp"
#include "scene/theme.hpp"

namespace hanoi::scene {

/// Golden if it is earned, and else an outline.
Path star(Point centre, double radius, bool earned, const Theme& theme);

} // namespace hanoi::scene
