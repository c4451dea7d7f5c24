#pragma once

#include "lesson/exercise.hpp"
#include "scene/board/board.hpp"

/// The pictures of a lesson step, for the window and the handout.
namespace hanoi::scene {

/// With the pegs' roles, the current call's discs outlined and its arrow, and golden discs in the temple.
/// For a block in play, its position is the game's, of two discs.
Board boardOf(const lesson::StageView& view);

/// The height that the companion would like at this width; zero if there is none.
double companionHeight(const lesson::StageView& view, double width, double unit);

/// Fits any size: with too little room it shows less, and never clips. `unit` is 1 for 15 px text.
Scene drawCompanion(const lesson::StageView& view, Size size, double unit, const Theme& theme);

} // namespace hanoi::scene
