#pragma once

#include "solver/search.hpp"

namespace hanoi::search {

/// What every search finds. Of the positions on shortest solutions that are half the distance from the
/// start, rounded up, it is the alphabetically first. So the solution does not depend on the search.
struct Halfway {
    Position position;
    std::size_t distance = 0;
};

/// A start and its goals as ranks of the discs that need to move. The larger discs are in place and stay
/// there: they are in nobody's way.
struct Ends {
    /// The discs up to the largest that some goal has elsewhere.
    static std::size_t discsToMove(const Position& from, std::span<const Position> goals);

    /// The ranks must fit.
    Ends(std::size_t pegCount, const Position& from, std::span<const Position> to);

    [[nodiscard]] Position positionAt(std::uint64_t rank) const;

    std::size_t pegs;
    std::size_t discs;
    Position whole;
    std::uint64_t start;
    std::vector<std::uint64_t> goals;
};

} // namespace hanoi::search
