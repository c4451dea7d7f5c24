#pragma once

#include <string>

#include "play/events.hpp"
#include "play/snapshot.hpp"

namespace hanoi {

/// One JSON object and its line end; docs/commands.md has the format. `game` is the state after the event.
/// Mere remarks, such as "nothing to undo", give nothing.
std::string logLine(const Event& event, const Snapshot& game, Duration sinceOpened);

} // namespace hanoi
