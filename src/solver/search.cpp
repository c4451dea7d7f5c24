#include "solver/search.hpp"

#include <limits>

#include "solver/search/all_positions.hpp"
#include "solver/search/four_pegs.hpp"
#include "solver/search/near.hpp"

namespace hanoi {

namespace {

using search::Halfway;

std::size_t mostDiscsFor(std::size_t pegs, std::uint64_t positions) {
    std::size_t discs = 0;
    while (hasAtMostPositions(pegs, discs + 1, positions))
        ++discs;
    return discs;
}

auto beyondRange(std::size_t discs, std::size_t pegs, std::uint64_t mostPositions) {
    return fail(Fault::beyondSearch,
                {{"discs", discs},
                 {"pegs", pegs},
                 {"most", mostDiscsFor(pegs, mostPositions)},
                 {"power", static_cast<std::uint64_t>(std::bit_width(mostPositions) / 2)}});
}

/// Chooses among the three searches, which all give the same answer.
class Searches {
public:
    Searches(const Rules& rules, const SearchOptions& options)
        : rules_(rules), options_(options), sheltered_(rules == Rules(RuleSet::classic, 4)) {
        const std::uint64_t positions = std::min(options.mostPositions, limits::searchedPositions);
        mostPositions_ = sheltered_ ? positions * limits::fourPegGain : positions;
        nearSteps_ = std::min(limits::nearSteps, positions / 16);
    }

    Result<Halfway> halfway(const Position& from, std::span<const Position> goals) {
        if (std::ranges::find(goals, from) != goals.end())
            return Halfway{from};
        const std::size_t pegs = rules_.pegCount();
        const std::size_t discs = search::Ends::discsToMove(from, goals);
        const bool inRange = hasAtMostPositions(pegs, discs, mostPositions_);
        if (auto near = search::searchNear(rules_, from, goals,
                                           inRange ? stepsWorthTrying(discs) : nearSteps_, options_.port))
            return std::move(*near);
        if (options_.port.stopped())
            return fail(Fault::cancelled);
        if (!inRange)
            return beyondRange(from.discs(), pegs, mostPositions_);
        const search::Ends ends(pegs, from, goals);
        if (sheltered_ && discs >= fewestShelteredDiscs)
            return search::searchFourPegs(ends, (discs - 1) / 2, tables_, options_);
        return search::searchAllPositions(rules_, ends, options_);
    }

    /// Halves the way until single moves are left. This keeps no record of the way, and so no more memory.
    Result<void> appendMoves(const Position& from, std::span<const Position> goals,
                             std::vector<DiscMove>& moves) {
        HANOI_TRY(middle, halfway(from, goals));
        nearSteps_ = std::numeric_limits<std::uint64_t>::max(); // what can be counted can be solved
        if (middle.distance == 1) {
            const Disc disc = *from.largestDifference(middle.position);
            moves.push_back({disc, {from.pegOf(disc), middle.position.pegOf(disc)}});
        } else if (middle.distance > 1) {
            HANOI_CHECK(appendMoves(from, {&middle.position, 1}, moves));
            HANOI_CHECK(appendMoves(middle.position, goals, moves));
        }
        return {};
    }

private:
    static constexpr std::size_t fewestShelteredDiscs = 11;

    /// About as much work as it takes to set up the search that would follow.
    [[nodiscard]] std::uint64_t stepsWorthTrying(std::size_t discs) const {
        const std::uint64_t positions = rankOf(Position::tower(discs, rules_.lastPeg()), rules_.pegCount());
        return std::min(positions / 1024, sheltered_ ? std::uint64_t{1} << discs : limits::nearSteps);
    }

    const Rules& rules_;
    const SearchOptions& options_;
    bool sheltered_;
    std::uint64_t mostPositions_;
    std::uint64_t nearSteps_;
    search::ShelterTables tables_;
};

} // namespace

bool hasAtMostPositions(std::size_t pegs, std::size_t discs, std::uint64_t most) {
    for (; discs > 0 && most > 0; --discs)
        most /= pegs;
    return most > 0;
}

Result<std::size_t> searchDistance(const Rules& rules, const Position& from, std::span<const Position> goals,
                                   const SearchOptions& options) {
    HANOI_TRY(halfway, Searches(rules, options).halfway(from, goals));
    return halfway.distance;
}

Result<std::vector<DiscMove>> searchMoves(const Rules& rules, const Position& from,
                                          std::span<const Position> goals, const SearchOptions& options) {
    // The searches for the halves would otherwise make the progress run backwards.
    SearchOptions rising = options;
    SearchProgress furthest;
    if (options.onProgress)
        rising.onProgress = [&](const SearchProgress& progress) {
            furthest = progress.depth > furthest.depth ? progress : furthest;
            options.onProgress(furthest);
        };
    std::vector<DiscMove> moves;
    HANOI_CHECK(Searches(rules, rising).appendMoves(from, goals, moves));
    return moves;
}

std::uint64_t rankOf(const Position& position, std::size_t pegs, std::size_t discs) {
    std::uint64_t rank = 0;
    for (std::size_t number = std::min(discs, position.discs()); number > 0; --number)
        rank = rank * pegs + indexOf(position.pegOf(discNumbered(number)));
    return rank;
}

Position positionRanked(std::uint64_t rank, std::size_t pegs, std::size_t discs) {
    Position position = Position::tower(discs, Peg::a);
    for (std::size_t number = 1; number <= discs; ++number, rank /= pegs)
        position.place(discNumbered(number), pegAt(rank % pegs));
    return position;
}

Result<DistanceTable> searchAllDistances(const Rules& rules, std::span<const Position> goals,
                                         const SearchOptions& options) {
    const std::uint64_t most = std::min(options.mostPositions, limits::tabledPositions);
    if (!hasAtMostPositions(rules.pegCount(), goals.front().discs(), most))
        return beyondRange(goals.front().discs(), rules.pegCount(), most);
    return search::tableAllPositions(rules, goals, options);
}

} // namespace hanoi
