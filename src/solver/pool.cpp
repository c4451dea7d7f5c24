#include "solver/pool.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "solver/three_peg_pool.hpp"

namespace hanoi {

namespace {

/// rankOf and positionRanked, for any number of discs.
Count largeRankOf(const Position& position, const Rules& rules) {
    Count rank;
    for (std::size_t number = position.discs(); number > 0; --number)
        rank = std::move(rank) * rules.pegCount() + indexOf(position.pegOf(discNumbered(number)));
    return rank;
}

Position positionOfLargeRank(Count rank, const Puzzle& puzzle) {
    const std::size_t pegs = puzzle.rules().pegCount();
    Position position = puzzle.start();
    for (std::size_t number = 1; number <= position.discs(); ++number) {
        Count higher = rank / pegs;
        position.place(discNumbered(number), pegAt((rank - higher * pegs).sizeAtMost(pegs)));
        rank = std::move(higher);
    }
    return position;
}

Count positionsOf(const Puzzle& puzzle) {
    return largeRankOf(Position::tower(puzzle.discs(), puzzle.rules().lastPeg()), puzzle.rules()) + 1;
}

Pool solvedPool(const Puzzle& puzzle, Goals goals) {
    if (goals == Goals::kept)
        return {puzzle.goals().size(), [puzzle](const Count& number) {
                    return puzzle.startingAt(puzzle.goals()[number.sizeAtMost(puzzle.goals().size())]);
                }};
    return {positionsOf(puzzle), [puzzle](Count number) {
                const Position goal = positionOfLargeRank(std::move(number), puzzle);
                return Puzzle(puzzle.rules(), goal, {goal});
            }};
}

Pool unsolvedStarts(const Puzzle& puzzle) {
    std::vector<Count> risingGoals;
    for (const Position& goal : puzzle.goals())
        risingGoals.push_back(largeRankOf(goal, puzzle.rules()));
    return {positionsOf(puzzle) - risingGoals.size(), [puzzle, risingGoals](Count rank) {
                for (const Count& goal : risingGoals)
                    if (rank >= goal)
                        rank += 1;
                return puzzle.startingAt(positionOfLargeRank(std::move(rank), puzzle));
            }};
}

Pool unsolvedPairs(const Puzzle& puzzle) {
    const Count starts = positionsOf(puzzle) - 1;
    return {(starts + 1) * starts, [puzzle, starts](const Count& number) {
                const Count goal = number / starts;
                const Count start = number - goal * starts;
                return Puzzle(puzzle.rules(), positionOfLargeRank(start < goal ? start : start + 1, puzzle),
                              {positionOfLargeRank(goal, puzzle)});
            }};
}

Result<Pool> searchedStarts(const Puzzle& puzzle, const Count& length, const SearchOptions& options) {
    HANOI_TRY(table, searchAllDistances(puzzle.rules(), puzzle.goals(), options));
    const std::uint64_t wanted = length.atMost(std::numeric_limits<std::uint64_t>::max());
    std::vector<std::uint64_t> ranks;
    for (std::size_t rank = 0; rank < table.size(); ++rank)
        if (table[rank] == wanted)
            ranks.push_back(rank);
    const std::size_t size = ranks.size();
    return Pool{size, [puzzle, ranks = std::move(ranks)](const Count& number) {
                    const std::uint64_t rank = ranks[number.sizeAtMost(ranks.size())];
                    return puzzle.startingAt(positionRanked(rank, puzzle.rules().pegCount(), puzzle.discs()));
                }};
}

/// The first position that this one becomes when the pegs are renamed in a way that keeps the rules.
Position firstAlike(Position position, const Rules& rules) {
    const std::size_t pegs = rules.pegCount();
    const std::size_t ofLargest = indexOf(position.pegOf(discNumbered(position.discs())));
    std::vector<std::size_t> met;
    const auto renamed = [&](std::size_t peg) {
        switch (rules.set()) {
        case RuleSet::cyclic: return (peg + pegs - ofLargest) % pegs;
        case RuleSet::adjacent: return 2 * ofLargest >= pegs ? pegs - 1 - peg : peg;
        case RuleSet::classic: break;
        }
        if (std::ranges::count(met, peg) == 0)
            met.push_back(peg);
        return static_cast<std::size_t>(std::ranges::find(met, peg) - met.begin());
    };
    for (std::size_t number = position.discs(); number > 0; --number)
        position.place(discNumbered(number), pegAt(renamed(indexOf(position.pegOf(discNumbered(number))))));
    return position;
}

/// Goals that are alike have equally many starts, so one search counts for all of them.
Result<std::optional<Pool>> searchedPairs(const Puzzle& puzzle, const Count& length) {
    const Rules& rules = puzzle.rules();
    if (!hasAtMostPositions(rules.pegCount(), puzzle.discs(), limits::tabledPositions))
        return std::nullopt;
    const std::size_t positions = positionsOf(puzzle).sizeAtMost(limits::tabledPositions);
    const auto ranked = [puzzle](std::size_t rank) {
        return positionRanked(rank, puzzle.rules().pegCount(), puzzle.discs());
    };
    // These searches are many and small, so one worker does each.
    const auto startsOf = [rules, length](const Position& goal) {
        return searchedStarts({rules, goal, {goal}}, length, {});
    };

    std::map<Position, std::uint64_t> startCounts;
    for (std::size_t rank = 0; rank < positions; ++rank) {
        startCounts.try_emplace(firstAlike(ranked(rank), rules));
        if (startCounts.size() > limits::countingPositions / positions)
            return std::nullopt;
    }
    for (auto& [goal, count] : startCounts) {
        HANOI_TRY(starts, startsOf(goal));
        count = starts.size.atMost(positions);
    }
    std::vector<std::uint64_t> before{0}; // the puzzles of all earlier goals
    for (std::size_t rank = 0; rank < positions; ++rank)
        before.push_back(before.back() + startCounts[firstAlike(ranked(rank), rules)]);

    const std::uint64_t size = before.back();
    return Pool{size, [ranked, startsOf, before = std::move(before)](const Count& number) -> Result<Puzzle> {
                    const auto first = std::ranges::upper_bound(before, number.atMost(before.back())) - 1;
                    HANOI_TRY(starts, startsOf(ranked(static_cast<std::size_t>(first - before.begin()))));
                    return starts.at(number - *first);
                }};
}

} // namespace

Result<std::optional<Pool>> poolOf(const Puzzle& puzzle, Goals goals, const std::optional<Count>& length,
                                   const SearchOptions& options) {
    if (!length)
        return goals == Goals::kept ? unsolvedStarts(puzzle) : unsolvedPairs(puzzle);
    if (*length == 0)
        return solvedPool(puzzle, goals);
    if (puzzle.discs() == 0)
        return Pool();
    if (puzzle.rules().pegCount() == 3)
        return threePegPool(puzzle, goals, *length);
    if (goals == Goals::any)
        return searchedPairs(puzzle, *length);
    HANOI_TRY(starts, searchedStarts(puzzle, *length, options));
    return std::move(starts);
}

} // namespace hanoi
