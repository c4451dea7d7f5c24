#pragma once

#include "scene/shapes.hpp"
#include "scene/theme.hpp"

namespace hanoi::scene {

/// Golden if it is earned, and else an outline.
Path star(Point centre, double radius, bool earned, const Theme& theme);

/// Three stars in the middle of the room, as high as it is.
void drawStars(Scene& scene, const Rect& room, std::size_t earned, const Theme& theme);

} // namespace hanoi::scene
