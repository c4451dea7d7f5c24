#include "solver/search.hpp"

#include <cassert>
#include <limits>

#include "solver/search/ball.hpp"

namespace hanoi {

namespace {

using search::Ball;
using search::Bits;
using search::BlockGraph;
using search::Direction;
using search::Patch;

constexpr std::uint64_t noRank = std::numeric_limits<std::uint64_t>::max();

/// What one step of a two-ended search has found.
struct Growth {
    std::uint64_t positions = 0;
    std::uint64_t firstShared = noRank; ///< the lowest, so that threads make no difference

    void operator+=(const Growth& other) {
        positions += other.positions;
        firstShared = std::min(firstShared, other.firstShared);
    }
};

/// A position halfway along a shortest solution. It is not the start, unless that is a goal.
struct Halfway {
    Position position;
    std::size_t distance = 0;
};

/// Runs `search` with a value of the smallest type that holds a block, which keeps memory under 4 GiB.
template <class Search>
auto withWordFor(std::size_t pegs, Search search) -> decltype(search(Bits{})) {
    const std::size_t width = BlockGraph::widthFor(pegs);
    if (width <= 16)
        return search(std::uint16_t{});
    return width <= 32 ? search(std::uint32_t{}) : search(Bits{});
}

Result<void> checkRange(const Rules& rules, std::size_t discs, std::uint64_t most) {
    if (hasAtMostPositions(rules.pegCount(), discs, most))
        return {};
    std::size_t mostDiscs = 0;
    while (hasAtMostPositions(rules.pegCount(), mostDiscs + 1, most))
        ++mostDiscs;
    return fail(Fault::beyondSearch, {{"discs", discs},
                                      {"pegs", rules.pegCount()},
                                      {"most", mostDiscs},
                                      {"power", static_cast<std::uint64_t>(std::bit_width(most) / 2)}});
}

template <class Word>
Growth growTowards(Ball<Word>& ball, const Ball<Word>& other, const Workers& workers) {
    return ball.template grow<Growth>(workers, [&other](std::span<const Patch> added, Growth& growth) {
        for (const Patch& patch : added)
            other.prefetch(patch.block);
        for (const auto& [block, bits] : added) {
            growth.positions += static_cast<std::uint64_t>(std::popcount(bits));
            if (const Bits shared = bits & other.inside(block); shared != 0)
                growth += {0, block * other.width() + static_cast<std::uint64_t>(std::countr_zero(shared))};
        }
    });
}

Result<Halfway> searchHalfway(const Rules& rules, const Position& from, std::span<const Position> goals,
                              const SearchOptions& options) {
    if (std::ranges::find(goals, from) != goals.end())
        return Halfway{from};
    // Larger discs that are in place stay there: they are in nobody's way.
    std::size_t discs = 0;
    for (const Position& goal : goals)
        discs = std::max(discs, numberOf(*from.largestDifference(goal)));
    const std::size_t pegs = rules.pegCount();
    const std::uint64_t positions = rankOf(Position::tower(discs, rules.lastPeg()), pegs) + 1;
    const std::uint64_t start = rankOf(from, pegs) % positions;
    std::vector<std::uint64_t> ends;
    for (const Position& goal : goals)
        ends.push_back(rankOf(goal, pegs) % positions);

    return withWordFor(pegs, [&]<class Word>(Word) -> Result<Halfway> {
        Ball<Word> ahead(BlockGraph(rules, discs, Direction::forwards), {&start, 1}, options.port);
        Ball<Word> behind(BlockGraph(rules, discs, Direction::backwards), ends, options.port);
        if (!ahead.hasMemory() || !behind.hasMemory())
            return fail(Fault::outOfMemory);
        const Workers workers = options.port.workers();
        Growth found;
        for (std::size_t depth = 1;; ++depth) {
            found +=
                depth % 2 == 1 ? growTowards(ahead, behind, workers) : growTowards(behind, ahead, workers);
            if (options.port.stopped())
                return fail(Fault::cancelled);
            if (found.firstShared != noRank)
                return Halfway{
                    positionRanked(rankOf(from, pegs) - start + found.firstShared, pegs, from.discs()),
                    depth};
            if (options.onProgress)
                options.onProgress({depth, found.positions});
        }
    });
}

/// Halves the way until single moves are left. This keeps no record of the way, and so no more memory.
Result<void> appendMoves(const Rules& rules, const Position& from, std::span<const Position> goals,
                         const SearchOptions& options, std::vector<DiscMove>& moves) {
    HANOI_TRY(halfway, searchHalfway(rules, from, goals, options));
    if (halfway.distance == 1) {
        const Disc disc = *from.largestDifference(halfway.position);
        moves.push_back({disc, {from.pegOf(disc), halfway.position.pegOf(disc)}});
    } else if (halfway.distance > 1) {
        HANOI_CHECK(appendMoves(rules, from, {&halfway.position, 1}, options, moves));
        HANOI_CHECK(appendMoves(rules, halfway.position, goals, options, moves));
    }
    return {};
}

} // namespace

bool hasAtMostPositions(std::size_t pegs, std::size_t discs, std::uint64_t most) {
    for (; discs > 0 && most > 0; --discs)
        most /= pegs;
    return most > 0;
}

Result<std::size_t> searchDistance(const Rules& rules, const Position& from, std::span<const Position> goals,
                                   const SearchOptions& options) {
    HANOI_CHECK(checkRange(rules, from.discs(), std::min(options.mostPositions, limits::searchedPositions)));
    return searchHalfway(rules, from, goals, options).map([](const Halfway& halfway) {
        return halfway.distance;
    });
}

Result<std::vector<DiscMove>> searchMoves(const Rules& rules, const Position& from,
                                          std::span<const Position> goals, const SearchOptions& options) {
    HANOI_CHECK(checkRange(rules, from.discs(), std::min(options.mostPositions, limits::searchedPositions)));
    // The searches for the halves would otherwise make the progress run backwards.
    SearchOptions rising = options;
    SearchProgress furthest;
    if (options.onProgress)
        rising.onProgress = [&](const SearchProgress& progress) {
            furthest = progress.depth > furthest.depth ? progress : furthest;
            options.onProgress(furthest);
        };
    std::vector<DiscMove> moves;
    HANOI_CHECK(appendMoves(rules, from, goals, rising, moves));
    return moves;
}

std::uint64_t rankOf(const Position& position, std::size_t pegs) {
    std::uint64_t rank = 0;
    for (std::size_t number = position.discs(); number > 0; --number)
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
    const std::size_t discs = goals.front().discs();
    HANOI_CHECK(checkRange(rules, discs, std::min(options.mostPositions, limits::tabledPositions)));
    std::vector<std::uint64_t> ends;
    for (const Position& goal : goals)
        ends.push_back(rankOf(goal, rules.pegCount()));

    return withWordFor(rules.pegCount(), [&]<class Word>(Word) -> Result<DistanceTable> {
        DistanceTable table(
            static_cast<std::size_t>(rankOf(Position::tower(discs, rules.lastPeg()), rules.pegCount())) + 1);
        Ball<Word> ball(BlockGraph(rules, discs, Direction::backwards), ends, options.port);
        if (!ball.hasMemory())
            return fail(Fault::outOfMemory);
        const auto record = [&](std::span<const Patch> added, std::uint64_t& count) {
            assert(ball.radius() <= std::numeric_limits<DistanceTable::value_type>::max());
            for (auto [block, bits] : added)
                for (; bits != 0; bits &= bits - 1, ++count)
                    table[block * ball.width() + static_cast<std::size_t>(std::countr_zero(bits))] =
                        static_cast<DistanceTable::value_type>(ball.radius());
        };
        const Workers workers = options.port.workers();
        std::uint64_t seen = 0;
        while (const auto added = ball.template grow<std::uint64_t>(workers, record)) {
            seen += added;
            if (options.onProgress)
                options.onProgress({ball.radius(), seen});
        }
        if (options.port.stopped())
            return fail(Fault::cancelled);
        return table;
    });
}

} // namespace hanoi
