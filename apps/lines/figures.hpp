#pragma once

#include <span>

#include "lesson/exercise.hpp"
#include "text_art/picture.hpp"

namespace hanoi {

/// What a step of the lesson shows along with its board, under a heading. Empty if there is nothing.
Picture paintFigure(const lesson::StageView& view);

/// The map of all positions with the path, under its heading and key.
Picture paintTitledMap(std::span<const Position> path);

} // namespace hanoi
