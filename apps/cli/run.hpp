#pragma once

#include <functional>
#include <string_view>

#include "app/app.hpp"

namespace hanoi {

/// What only `hanoi-window` can do.
struct WindowSteps {
    std::function<void()> reachDisplay;                      ///< or else calls restartInTerminal()
    std::function<void(const app::Launch&, app::App&)> show; ///< launches it, and returns when it is closed
};

/// The whole of `hanoi` and `hanoi-window`; gives the exit status. A program that has no window of its own
/// becomes `hanoi-window` when one is wanted.
int runCommandLine(int argc, char** argv, const WindowSteps* window = nullptr);

/// For a window that cannot reach its display: becomes `hanoi`, which says why and plays in the terminal.
[[noreturn]] void restartInTerminal(char** argv, std::string_view reason);

} // namespace hanoi
