#pragma once

#include "text_art/style.hpp"
#include "fullscreen/screen.hpp"
#include "host/host.hpp"
#include "host/launch.hpp"

namespace hanoi::fullscreen {

/// Plays on the screen until the player leaves.
void run(const Launch& launch, Host& host, Screen& screen, const Style& style);

} // namespace hanoi::fullscreen
