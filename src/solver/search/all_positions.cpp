#include "solver/search/all_positions.hpp"

#include <cassert>
#include <limits>

#include "solver/search/ball.hpp"

namespace hanoi::search {

namespace {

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

/// Runs `search` with a value of the smallest type that holds a block, which keeps memory under 4 GiB.
template <class Search>
auto withWordFor(std::size_t pegs, Search search) -> decltype(search(Bits{})) {
    const std::size_t width = BlockGraph::widthFor(pegs);
    if (width <= 16)
        return search(std::uint16_t{});
    return width <= 32 ? search(std::uint32_t{}) : search(Bits{});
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

std::uint64_t positionsOf(const Rules& rules, std::size_t discs) {
    return rankOf(Position::tower(discs, rules.lastPeg()), rules.pegCount()) + 1;
}

/// Memory that is promised and then not there gets a process killed, so all that may be touched must be.
bool hasRoomFor(std::uint64_t bytes, const SearchOptions& options) {
    return bytes <= options.mostBytes && options.port.hasRoomFor(bytes);
}

} // namespace

Result<Halfway> searchAllPositions(const Rules& rules, const Ends& ends, const SearchOptions& options) {
    return withWordFor(ends.pegs, [&]<class Word>(Word) -> Result<Halfway> {
        BlockGraph forwards(rules, ends.discs, Direction::forwards);
        if (!hasRoomFor(2 * Ball<Word>::bytesFor(forwards), options))
            return fail(Fault::outOfMemory);
        Ball<Word> ahead(std::move(forwards), {&ends.start, 1}, options.port);
        Ball<Word> behind(BlockGraph(rules, ends.discs, Direction::backwards), ends.goals, options.port);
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
                return Halfway{ends.positionAt(found.firstShared), depth};
            if (options.onProgress)
                options.onProgress({depth, found.positions});
        }
    });
}

Result<DistanceTable> tableAllPositions(const Rules& rules, std::span<const Position> goals,
                                        const SearchOptions& options) {
    const std::size_t discs = goals.front().discs();
    const auto positions = static_cast<std::size_t>(positionsOf(rules, discs));
    std::vector<std::uint64_t> ends;
    for (const Position& goal : goals)
        ends.push_back(rankOf(goal, rules.pegCount()));

    return withWordFor(rules.pegCount(), [&]<class Word>(Word) -> Result<DistanceTable> {
        BlockGraph graph(rules, discs, Direction::backwards);
        if (!hasRoomFor(positions * sizeof(DistanceTable::value_type) + Ball<Word>::bytesFor(graph), options))
            return fail(Fault::outOfMemory);
        DistanceTable table(positions);
        Ball<Word> ball(std::move(graph), ends, options.port);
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

} // namespace hanoi::search
