#pragma once

#include "host/host.hpp"
#include "lines/dialogue.hpp"

namespace hanoi {

/// The lesson, from the start of a chapter or from where it was left, until the learner leaves or it ends.
void learnInLines(Dialogue& dialogue, Host& host, std::optional<std::size_t> chapter);

} // namespace hanoi
