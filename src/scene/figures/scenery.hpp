#pragma once

#include "scene/shapes.hpp"
#include "scene/theme.hpp"

/// What tells the lands of the journey apart.
namespace hanoi::scene {

Colour groundOf(std::size_t land, const Theme& theme);

/// A flower, a tree, a boat or the like, standing on `foot`. `variant` chooses among its colours.
void drawSight(Scene& scene, std::size_t land, Point foot, double height, std::size_t variant,
               const Theme& theme);

} // namespace hanoi::scene
