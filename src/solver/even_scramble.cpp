#include "solver/even_scramble.hpp"

#include <map>
#include <set>

namespace hanoi {

namespace {

Count countBelow(const Count& bound, Random& random) {
    constexpr std::uint64_t small = std::uint64_t{1} << 63;
    constexpr std::uint64_t base = std::uint64_t{1} << 32;
    if (bound <= small)
        return random.below(bound.atMost(small));
    for (;;) {
        Count drawn = countBelow(bound / base + 1, random) * base;
        drawn += random.below(base);
        if (drawn < bound)
            return drawn;
    }
}

Scrambler withRepeats(Pool pool) {
    return [pool = std::move(pool)](Random& random) { return pool.at(countBelow(pool.size, random)); };
}

/// A Fisher-Yates shuffle that holds only the numbers that are out of their place.
Scrambler withoutRepeats(Pool pool) {
    return [pool = std::move(pool), moved = std::map<Count, Count>()](Random& random) mutable {
        const auto take = [&moved](const Count& place) {
            auto entry = moved.extract(place);
            return entry ? std::move(entry.mapped()) : Count(place);
        };
        const Count place = countBelow(pool.size, random);
        Count number = take(place);
        pool.size -= 1;
        if (place != pool.size)
            moved.emplace(place, take(pool.size));
        return pool.at(std::move(number));
    };
}

/// Picks a goal, then a start for it, and tries again if there is none or the puzzle has come before.
Scrambler byTrial(Puzzle puzzle, const ScrambleWish& wish, const SearchPort& port) {
    using Seen = std::set<std::pair<Position, Position>>;
    return [puzzle = std::move(puzzle), wish, port, seen = Seen()](Random& random) mutable -> Result<Puzzle> {
        for (std::size_t tries = 0; tries < limits::scrambleTries; ++tries) {
            if (wish.goals == Goals::any) {
                const Position goal = randomPosition(puzzle, random);
                puzzle = Puzzle(puzzle.rules(), goal, {goal});
            }
            const auto scrambler = scramblerFor(puzzle, wish.length, {.port = port});
            auto drawn = scrambler ? (*scrambler)(random) : tl::unexpected(scrambler.error());
            if (!drawn && (wish.goals == Goals::kept || drawn.error().fault != Fault::noSuchScramble))
                return drawn;
            if (drawn && (!wish.distinct || seen.emplace(drawn->start(), drawn->goals().front()).second))
                return drawn;
        }
        return fail(Fault::scrambleNotFound,
                    {{"length", wish.length->toString()}, {"most", limits::scrambleTries}});
    };
}

} // namespace

Result<EvenScrambler> evenScramblerFor(const Puzzle& puzzle, const ScrambleWish& wish,
                                       const SearchOptions& options) {
    // Without discs there is one puzzle, which is solved.
    const auto length = puzzle.discs() == 0 ? wish.length.value_or(0) : wish.length;
    HANOI_TRY(pool, poolOf(puzzle, wish.goals, length, options));
    if (!pool)
        return EvenScrambler{byTrial(puzzle, wish, options.port), false};
    if (wish.distinct && pool->size < *wish.distinct)
        return fail(Fault::tooFewScrambles, {{"wanted", *wish.distinct}, {"most", pool->size.toString()}});
    if (pool->size == 0)
        return length ? fail(Fault::noSuchScramble, {{"length", length->toString()}})
                      : fail(Fault::everyStartSolved);
    return EvenScrambler{wish.distinct ? withoutRepeats(std::move(*pool)) : withRepeats(std::move(*pool))};
}

} // namespace hanoi
