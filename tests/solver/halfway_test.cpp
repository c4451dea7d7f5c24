#include <gtest/gtest.h>

#include "core/random.hpp"
#include "notation/positions.hpp"
#include "solver/search/all_positions.hpp"
#include "solver/search/four_pegs.hpp"
#include "solver/search/near.hpp"
#include "support/brute_force.hpp"
#include "support/values.hpp"

namespace hanoi::search {
namespace {

constexpr std::uint64_t endless = ~std::uint64_t{0};

using Found = std::pair<std::size_t, std::string>;

Found foundIn(const Halfway& halfway) {
    return {halfway.distance, toText(halfway.position)};
}

Position drawnPosition(Random& random, std::size_t pegs, std::size_t discs) {
    // Towers, and positions that leave pegs empty, have the most ties.
    const std::size_t used = random.index(3) == 0 ? 1 + random.index(pegs) : pegs;
    const std::size_t first = random.index(pegs);
    Position position = Position::tower(discs, Peg::a);
    for (std::size_t number = 1; number <= discs; ++number)
        position.place(discNumbered(number), pegAt((first + random.index(used)) % pegs));
    return position;
}

Position wandered(const Rules& rules, Position position, std::size_t moves, Random& random) {
    for (; moves > 0; --moves) {
        const auto legal = rules.legalMoves(position);
        const DiscMove made = legal[random.index(legal.size())];
        position.place(made.disc, made.move.to);
    }
    return position;
}

/// With one to three goals, of which some are near the start, and none is the start.
Puzzle drawnPuzzle(Random& random, const Rules& rules, std::size_t discs) {
    const Position start = drawnPosition(random, rules.pegCount(), discs);
    std::vector<Position> goals(random.index(2) == 0 ? 1 : 2 + random.index(2), start);
    for (Position& goal : goals)
        while (goal == start)
            goal = random.index(8) == 0 ? wandered(rules, start, 40, random)
                                        : drawnPosition(random, rules.pegCount(), discs);
    return {rules, start, goals};
}

/// Halfway by its definition, with none of the engine's code.
Found plainHalfway(const Puzzle& puzzle) {
    const std::size_t distance = test::bruteForceDistance(puzzle);
    for (const auto& [letters, moves] : test::distancesFrom(puzzle.rules(), toText(puzzle.start())))
        if (moves == (distance + 1) / 2 &&
            test::bruteForceDistance(puzzle.startingAt(test::position(letters))) == distance / 2)
            return {distance, letters};
    return {};
}

Ends endsOf(const Puzzle& puzzle) {
    return {puzzle.rules().pegCount(), puzzle.start(), puzzle.goals()};
}

Found breadthFirst(const Puzzle& puzzle) {
    return foundIn(searchAllPositions(puzzle.rules(), endsOf(puzzle), {}).value());
}

TEST(Halfway, IsTheFirstInTheMiddleOfAShortestSolution) {
    Random random(1883);
    for (const RuleSet set : {RuleSet::classic, RuleSet::cyclic, RuleSet::adjacent}) {
        for (std::size_t trial = 0; trial < 30; ++trial) {
            const Puzzle puzzle = drawnPuzzle(random, Rules(set, 4), 1 + trial % 4);
            ASSERT_EQ(breadthFirst(puzzle), plainHalfway(puzzle)) << puzzle;
        }
    }
}

TEST(Halfway, IsTheSameThroughSheltersOfEverySize) {
    Random random(1883);
    ShelterTables tables;
    for (std::size_t trial = 0; trial < 4000; ++trial) {
        const Puzzle puzzle = drawnPuzzle(random, Rules(RuleSet::classic, 4), 1 + trial % 9);
        const Ends ends = endsOf(puzzle);
        const std::size_t small = random.index(std::min<std::size_t>(ends.discs, 7));
        ASSERT_EQ(foundIn(searchFourPegs(ends, small, tables, {}).value()), breadthFirst(puzzle))
            << puzzle << " with " << small << " small discs";
    }
}

TEST(Halfway, IsTheSameThroughTheLargestShelters) {
    Random random(1883);
    ShelterTables tables;
    for (std::size_t trial = 0; trial < 12; ++trial) {
        const Puzzle puzzle = drawnPuzzle(random, Rules(RuleSet::classic, 4), 12);
        const Ends ends = endsOf(puzzle);
        const std::size_t small = std::min(ends.discs - 1, ShelterTables::mostDiscs - trial % 3);
        ASSERT_EQ(foundIn(searchFourPegs(ends, small, tables, {}).value()), breadthFirst(puzzle)) << puzzle;
    }
}

TEST(Halfway, IsTheSameInTheSearchForNearPositions) {
    Random random(1883);
    for (const RuleSet set : {RuleSet::classic, RuleSet::cyclic, RuleSet::adjacent}) {
        for (std::size_t trial = 0; trial < 700; ++trial) {
            const std::size_t pegs = 4 + trial % 4;
            const Puzzle puzzle = drawnPuzzle(random, Rules(set, pegs), 1 + random.index(10 - pegs));
            ASSERT_EQ(
                foundIn(searchNear(puzzle.rules(), puzzle.start(), puzzle.goals(), endless, {}).value()),
                breadthFirst(puzzle))
                << puzzle;
        }
    }
}

/// The largest disc moves first, so none can be left out of the search.
void expectNearSolved(const Rules& rules, std::size_t discs, std::size_t wandering, Random& random) {
    Position start = Position::tower(discs, Peg::a);
    for (std::size_t number = 1; number < discs; ++number)
        start.place(discNumbered(number), pegAt(2 + random.index(rules.pegCount() - 2)));
    const Position goal = wandered(rules, *rules.apply(start, {Peg::a, Peg::b}), wandering, random);
    const SearchOptions options{.mostBytes = 2 << 20}; // too little for a search of every position
    const auto moves = searchMoves(rules, start, {&goal, 1}, options).value();
    EXPECT_LE(moves.size(), wandering + 1);
    for (const DiscMove made : moves)
        start = rules.apply(start, made.move).value();
    EXPECT_EQ(start, goal);
}

TEST(NearPositions, AreSolvedWhateverTheRulesAndTheSize) {
    Random random(1883);
    for (const RuleSet set : {RuleSet::classic, RuleSet::cyclic, RuleSet::adjacent}) {
        expectNearSolved(Rules(set, 4), 16, 13, random);
        for (const std::size_t discs : {std::size_t{33}, limits::discs}) {
            expectNearSolved(Rules(set, 4), discs, 19, random);
            expectNearSolved(Rules(set, 6), discs, 9, random);
            expectNearSolved(Rules(set, limits::pegs), discs, 5, random);
        }
    }
}

} // namespace
} // namespace hanoi::search
