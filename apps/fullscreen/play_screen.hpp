#pragma once

#include "app/view.hpp"
#include "fullscreen/board.hpp"
#include "scene/board/controller.hpp"

/// The picture of a game: its board, its message and its bars.
namespace hanoi::fullscreen {

/// Nothing if the puzzle is too large for the display.
std::optional<BoardShape> shapeOn(const Display& display, const Puzzle& puzzle, const Style& style);

/// The bar that shows how far a Watch is.
Area trackOn(const Display& display);

/// The view's page must be the game's.
Canvas drawPlay(const Display& display, const app::View& view, const scene::BoardController& board,
                const Style& style);

} // namespace hanoi::fullscreen
