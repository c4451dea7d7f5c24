#pragma once

#include "app/app.hpp"
#include "fullscreen/screen.hpp"
#include "text_art/style.hpp"

namespace hanoi::fullscreen {

/// Launches the application, and shows it on the screen until the player leaves.
void run(const app::Launch& launch, app::App& app, Screen& screen, const Style& style);

} // namespace hanoi::fullscreen
