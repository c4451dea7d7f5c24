#pragma once

#include <span>

#include "text_art/picture.hpp"
#include "lesson/exercise.hpp"

namespace hanoi {

/// What a step of the lesson shows along with its board, under a heading. Empty if there is nothing.
Picture paintCompanion(const lesson::StageView& view);

/// The map of all positions with the path, under its heading and key.
Picture paintTitledMap(std::span<const Position> path);

} // namespace hanoi
