#pragma once

#include "host/host.hpp"
#include "host/launch.hpp"
#include "lines/console.hpp"

namespace hanoi {

/// Plays by typed lines until the player leaves. Without a style, the game is spoken. Fails only if the
/// console does.
Result<void> runLines(const Launch& launch, Host& host, Console& console, const std::optional<Style>& style);

} // namespace hanoi
