#pragma once

#include "window/sheet.hpp"

namespace hanoi::window {

Sheet* openHelpSheet(Look& look, QWidget* window, const app::HelpView& view);

} // namespace hanoi::window
