#pragma once

#include "app/app.hpp"
#include "lines/dialogue.hpp"

namespace hanoi {

/// Prints the review that the application shows, then the boards that are asked for. There are events if the
/// player tries again. Otherwise the review is still open, so that the program can end without a game.
Events reviewInLines(Dialogue& dialogue, app::App& app);

} // namespace hanoi
