#include "solver/search/halfway.hpp"

#include <algorithm>

namespace hanoi::search {

std::size_t Ends::discsToMove(const Position& from, std::span<const Position> goals) {
    std::size_t discs = 0;
    for (const Position& goal : goals)
        if (const auto disc = from.largestDifference(goal))
            discs = std::max(discs, numberOf(*disc));
    return discs;
}

Ends::Ends(std::size_t pegCount, const Position& from, std::span<const Position> to)
    : pegs(pegCount), discs(discsToMove(from, to)), whole(from), start(rankOf(from, pegs, discs)) {
    for (const Position& goal : to)
        goals.push_back(rankOf(goal, pegs, discs));
}

Position Ends::positionAt(std::uint64_t rank) const {
    const Position moving = positionRanked(rank, pegs, discs);
    Position position = whole;
    for (std::size_t number = 1; number <= discs; ++number)
        position.place(discNumbered(number), moving.pegOf(discNumbered(number)));
    return position;
}

} // namespace hanoi::search
