#pragma once

#include <array>
#include <span>

#include "rules/position.hpp"
#include "text_art/picture.hpp"

namespace hanoi {

/// Every position of three pegs as a dot, with @ at the end of the path and o on the rest of it. Up to three
/// discs, lines show the moves. `corners` names the towers on A, B and C. There must be a position.
Picture paintMap(std::span<const Position> path, const std::array<std::string, 3>& corners);

} // namespace hanoi
