#pragma once

#include "app/view.hpp"
#include "bridge/json.hpp"

namespace hanoi::web {

/// apps/web/src/view.ts has the types. A button's id is the place of its command in `commands`.
Json jsonOf(const app::View& view, std::vector<app::Command>& commands);
Json jsonOf(const words::Message& message);

/// What stands with the pictures of the goals. Null if they are towers, which the board marks.
Json goalsOf(const Puzzle& puzzle);

} // namespace hanoi::web
