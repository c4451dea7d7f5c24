#pragma once

#include "app/app.hpp"
#include "lines/console.hpp"

namespace hanoi {

/// Launches the application, and plays by typed lines until the player leaves. Without a style, the game is
/// spoken. Fails only if the console does.
Result<void> runLines(const app::Launch& launch, app::App& app, Console& console,
                      const std::optional<Style>& style);

} // namespace hanoi
