#pragma once

#include "scene/board/layout.hpp"
#include "scene/board/motion.hpp"

namespace hanoi::scene {

inline constexpr Seconds confettiTime{2.0};

/// Adds a burst from the top of a peg, as it is `age` after it began.
void drawConfetti(Scene& scene, const Layout& layout, Peg peg, Seconds age);

} // namespace hanoi::scene
