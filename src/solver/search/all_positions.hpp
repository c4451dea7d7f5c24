#pragma once

#include "solver/search/halfway.hpp"

/// Breadth-first searches under any rules, with two bits for every position there is.
namespace hanoi::search {

/// From both ends. The start must not be a goal.
Result<Halfway> searchAllPositions(const Rules& rules, const Ends& ends, const SearchOptions& options);

Result<DistanceTable> tableAllPositions(const Rules& rules, std::span<const Position> goals,
                                        const SearchOptions& options);

} // namespace hanoi::search
