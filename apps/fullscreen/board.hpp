#pragma once

#include <span>

#include "fullscreen/board_shape.hpp"
#include "scene/board/marks.hpp"
#include "scene/board/motion.hpp"
#include "text_art/style.hpp"

namespace hanoi::fullscreen {

struct Board {
    Puzzle puzzle;
    std::span<const scene::Spot> spots; ///< smallest disc first
    std::optional<Peg> aim;
    scene::Marks marks;
    std::optional<scene::Seconds> confetti; ///< its age
};

/// Whether discs are solid shapes here, rather than rows of the style's characters.
bool drawsSolid(const Display& display, const Style& style);

/// A goal that is no tower is written in the row under the letters.
void drawBoard(Canvas& canvas, const Board& board, const BoardShape& shape, const Style& style);

} // namespace hanoi::fullscreen
