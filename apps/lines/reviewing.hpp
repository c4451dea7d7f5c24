#pragma once

#include "host/host.hpp"
#include "lines/dialogue.hpp"

namespace hanoi {

/// Prints the review, then shows the boards that are asked for. There are events if the player tries again.
Handback reviewInLines(Dialogue& dialogue, Host& host, const Replay& replay, const Solver& solver,
                       std::span<const std::string> notes = {});

void showRecords(Dialogue& dialogue, Host& host);

} // namespace hanoi
