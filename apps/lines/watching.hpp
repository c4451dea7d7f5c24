#pragma once

#include "app/app.hpp"
#include "lines/dialogue.hpp"

namespace hanoi {

/// The prompt of the Watch that the application shows, until the player closes it, takes over or leaves.
Events watchInLines(Dialogue& dialogue, app::App& app);

} // namespace hanoi
