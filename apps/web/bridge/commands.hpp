#pragma once

#include "app/view.hpp"
#include "bridge/json.hpp"

namespace hanoi::web {

/// What the shell has found wrong with a file.
std::optional<Problem> problemNamed(std::string_view name);

/// The command that a message of the shell stands for, other than a button's or the board's.
std::optional<app::Command> commandOf(std::string_view type, const Json& message, const app::View& view);

} // namespace hanoi::web
