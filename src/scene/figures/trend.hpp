#pragma once

#include <span>

#include "scene/shapes.hpp"
#include "scene/theme.hpp"

namespace hanoi::scene {

/// A bar for the moves of each win, in the order of time. The shortest are lit.
Scene drawTrend(std::span<const std::size_t> moves, Size size, const Theme& theme);

} // namespace hanoi::scene
