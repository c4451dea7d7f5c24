#pragma once

#include "scene/board/motion.hpp"
#include "scene/theme.hpp"

namespace hanoi::scene {

/// For so long the hand shows the drag, twice. Then it rests on the disc.
inline constexpr Seconds cueTime{3.6};

/// A hand that carries the ghost of a top disc to another peg.
void drawCue(Scene& scene, Move move, Seconds age, const Position& position, const Layout& layout);

} // namespace hanoi::scene
