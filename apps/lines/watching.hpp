#pragma once

#include "host/host.hpp"
#include "lines/dialogue.hpp"

namespace hanoi {

/// Shows a solution of the host's game at a prompt of its own, until the player closes it or takes over.
Handback watchInLines(Dialogue& dialogue, Host& host, Watch watch);

} // namespace hanoi
