#pragma once

#include "app/view.hpp"
#include "scene/board/board.hpp"

/// The boards of the application's pages.
namespace hanoi::scene {

Board boardOf(const app::PlayView& view);
Board boardOf(const app::ReviewView& view);

} // namespace hanoi::scene
