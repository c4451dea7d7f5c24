#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/problem.hpp"
#include "rules/rules.hpp"
#include "solver/search_port.hpp"

/// Exact search, for the puzzles that have no formula.
namespace hanoi {

struct SearchProgress {
    std::size_t depth = 0;       ///< no solution is as short as this
    std::uint64_t positions = 0; ///< seen so far
};

struct SearchOptions {
    /// Of the discs that need to move. A lower limit also shortens the search for near positions past it.
    std::uint64_t mostPositions = limits::searchedPositions;
    std::uint64_t mostBytes = limits::searchBytes;
    SearchPort port;
    std::function<void(const SearchProgress&)> onProgress; ///< called on the caller's thread
};

/// Whether there are at most `most` positions.
bool hasAtMostPositions(std::size_t pegs, std::size_t discs, std::uint64_t most);

Result<std::size_t> searchDistance(const Rules& rules, const Position& from, std::span<const Position> goals,
                                   const SearchOptions& options);

Result<std::vector<DiscMove>> searchMoves(const Rules& rules, const Position& from,
                                          std::span<const Position> goals, const SearchOptions& options);

/// A position's place in alphabetical order, and back. Only its smallest `discs` count.
std::uint64_t rankOf(const Position& position, std::size_t pegs, std::size_t discs = limits::discs);
Position positionRanked(std::uint64_t rank, std::size_t pegs, std::size_t discs);

/// The distance to the nearest goal from every position, by rank. For at most limits::tabledPositions.
using DistanceTable = std::vector<std::uint16_t>;

Result<DistanceTable> searchAllDistances(const Rules& rules, std::span<const Position> goals,
                                         const SearchOptions& options);

} // namespace hanoi
