#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"

namespace hanoi::cli {

/// Gets to a program that can open the window, by becoming `hanoi-window` if need be. If there can be no
/// window, gives what words the reason, once the player's language is known.
std::function<std::string()> reachWindow(const Program& program);

} // namespace hanoi::cli
