#pragma once

#include "window/sheet.hpp"

namespace hanoi::window {

Sheet* openNewGameSheet(Look& look, QWidget* window, const app::NewGameView& view);

} // namespace hanoi::window
