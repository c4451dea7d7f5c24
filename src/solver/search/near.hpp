#pragma once

#include "solver/search/halfway.hpp"

namespace hanoi::search {

/// A two-ended search that holds only the positions that it reaches, so its work follows the distance,
/// whatever the rules and discs. The start must not be a goal.
///
/// Gives nothing once it is stopped, or has used up its steps: one for each move that it tries, and one for
/// each peg of the positions that it follows up.
std::optional<Halfway> searchNear(const Rules& rules, const Position& from, std::span<const Position> goals,
                                  std::uint64_t steps, const SearchPort& port);

} // namespace hanoi::search
