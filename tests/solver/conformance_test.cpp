#include <algorithm>
#include <random>

#include <gmock/gmock.h>

#include "native/search.hpp"
#include "notation/positions.hpp"
#include "solver/solver.hpp"
#include "support/brute_force.hpp"
#include "support/property.hpp"
#include "support/values.hpp"

namespace hanoi {
namespace {

using testing::AssertionFailure;
using testing::AssertionResult;

/// Replays a solution through the rules, and jumps into it at about twenty places.
AssertionResult replays(const Puzzle& puzzle, const Solution& solution) {
    const std::uint64_t betweenJumps = solution.length().atMost(1'000'000) / 20 + 1;
    Position position = puzzle.start();
    std::uint64_t made = 0;
    for (Walk walk(solution); !walk.done(); ++made) {
        const DiscMove next = walk.takeMove();
        if (made % betweenJumps == 0 &&
            (solution.positionAfter(made) != position || Walk(solution, made).takeMove() != next))
            return AssertionFailure() << puzzle << ": skipping " << made << " moves differs from making them";
        if (!puzzle.rules().judge(position, next.move, next.disc))
            return AssertionFailure() << puzzle << ": move " << made + 1 << " is illegal";
        position.place(next.disc, next.move.to);
    }
    if (!puzzle.isGoal(position) || solution.length() != made || solution.positionAfter(made) != position)
        return AssertionFailure() << puzzle << ": ends at " << position << " after " << made << " moves";
    return testing::AssertionSuccess();
}

AssertionResult isSolvedIn(const Puzzle& puzzle, std::size_t fewest) {
    const Solver solver(puzzle);
    const Distance distance = solver.distance(puzzle.start()).value();
    const Solution solution = solver.solve(puzzle.start()).value();
    if (distance.moves != fewest || solution.length() != fewest ||
        solver.knownDistance(puzzle.start()).value_or(fewest) != fewest)
        return AssertionFailure() << puzzle << ": counted " << distance.moves << " and solved in "
                                  << solution.length() << ", where the fewest is " << fewest;
    if (!distance.proven || !solution.proven())
        return AssertionFailure() << puzzle << ": not proven";
    return replays(puzzle, solution);
}

struct PuzzleSize {
    std::size_t pegs;
    std::size_t discs;
};

class Conformance : public testing::TestWithParam<RuleSet> {
protected:
    static Rules rulesOn(std::size_t pegs) { return Rules(GetParam(), pegs); }

    Position randomPosition(PuzzleSize size) {
        std::string letters(size.discs, 'A');
        std::ranges::generate(letters, [&] { return letterOf(pegAt(random_() % size.pegs)); });
        return test::position(letters);
    }

private:
    std::mt19937 random_{1883}; // NOLINT(cert-msc32-c,cert-msc51-cpp): every run tries the same cases
};

INSTANTIATE_TEST_SUITE_P(EveryRuleSet, Conformance,
                         testing::Values(RuleSet::classic, RuleSet::cyclic, RuleSet::adjacent));

TEST_P(Conformance, NoDiscsTakeNoMoves) {
    for (std::size_t pegs = limits::fewestPegs; pegs <= limits::pegs; ++pegs)
        EXPECT_TRUE(isSolvedIn(Puzzle::standard(0, rulesOn(pegs)), 0));
}

TEST_P(Conformance, AllPairsOfSmallPositions) {
    for (const auto [pegs, discs] : {PuzzleSize{3, 1}, {3, 4}, {4, 1}, {4, 2}, {4, 3}, {5, 2}, {6, 2}}) {
        const Rules rules = rulesOn(pegs);
        const auto starts = test::distancesFrom(rules, std::string(discs, 'A'));
        ASSERT_EQ(starts.rbegin()->first, std::string(discs, letterOf(rules.lastPeg())));
        for (const auto& start : starts)
            for (const auto& [goal, moves] : test::distancesFrom(rules, start.first))
                ASSERT_TRUE(isSolvedIn({rules, test::position(start.first), {test::position(goal)}}, moves));
    }
}

// The search packs positions differently as the pegs grow in number.
TEST_P(Conformance, SomeLargerPairsWithOneToThreeGoals) {
    for (const PuzzleSize size :
         {PuzzleSize{3, 8}, {4, 5}, {4, 7}, {5, 6}, {6, 5}, {7, 4}, {9, 4}, {17, 3}, {26, 1}, {26, 2}}) {
        const Rules rules = rulesOn(size.pegs);
        const Position start = randomPosition(size);
        const auto distances = test::distancesFrom(rules, toText(start));
        for (std::size_t trial = 0; trial < 12; ++trial) {
            std::vector<Position> goals(trial % 3 + 1);
            std::ranges::generate(goals, [&] { return randomPosition(size); });
            const auto distanceTo = [&](const Position& goal) { return distances.at(toText(goal)); };
            ASSERT_TRUE(
                isSolvedIn({rules, start, goals}, distanceTo(std::ranges::min(goals, {}, distanceTo))));
        }
    }
}

TEST_P(Conformance, TowersBetweenAnyPegs) {
    constexpr std::size_t discs = 5;
    for (const std::size_t pegs : {3U, 4U, 5U}) {
        const Rules rules = rulesOn(pegs);
        for (const Peg from : rules.pegs()) {
            const Position start = Position::tower(discs, from);
            const auto distances = test::distancesFrom(rules, toText(start));
            for (const Peg to : rules.pegs()) {
                const Position goal = Position::tower(discs, to);
                ASSERT_TRUE(isSolvedIn({rules, start, {goal}}, distances.at(toText(goal))));
            }
        }
    }
}

/// Compares all that a solver knows of one position with the true distances to its goals.
void expectKnowledgeOf(const std::string& letters, const Solver& solver,
                       const std::map<std::string, std::size_t>& fewest) {
    const Position from = test::position(letters);
    const Puzzle puzzle = solver.puzzle().startingAt(from);
    std::vector<std::string> nearer = test::neighbours(puzzle.rules(), letters);
    std::erase_if(nearer, [&](const std::string& next) { return fewest.at(next) + 1 != fewest.at(letters); });
    std::vector<std::string> reached;
    for (const DiscMove best : solver.bestMoves(from))
        reached.push_back(toText(puzzle.rules().apply(from, best.move).value()));
    EXPECT_THAT(reached, testing::UnorderedElementsAreArray(nearer)) << puzzle;
    EXPECT_EQ(solver.knownDistance(from), Count(fewest.at(letters))) << puzzle;
    const Solution solution = solver.solve(from).value();
    EXPECT_EQ(solution.length(), Count(fewest.at(letters))) << puzzle;
    EXPECT_TRUE(replays(puzzle, solution));
}

TEST_P(Conformance, ATabledSolverKnowsEveryDistanceAndBestMove) {
    for (const PuzzleSize size : {PuzzleSize{3, 4}, {4, 4}, {5, 3}, {6, 2}, {9, 2}}) {
        const Puzzle puzzle(rulesOn(size.pegs), randomPosition(size),
                            {randomPosition(size), randomPosition(size)});
        std::map<std::string, std::size_t> fewest =
            test::distancesFrom(puzzle.rules(), toText(puzzle.start()));
        for (auto& [letters, moves] : fewest)
            moves = test::bruteForceDistance(puzzle.startingAt(test::position(letters)));
        const Solver solver = Solver(puzzle).tabled().value();
        ASSERT_TRUE(solver.knowsEveryDistance());
        for (const auto& position : fewest)
            expectKnowledgeOf(position.first, solver, fewest);
    }
}

TEST_P(Conformance, TheSolutionIsTheSameOnAnyNumberOfThreads) {
    // Threads start only on a wide frontier, and towers have many equally short solutions to choose from.
    const Puzzle puzzle =
        GetParam() == RuleSet::classic ? Puzzle::standard(13, rulesOn(4)) : Puzzle::standard(7, rulesOn(9));
    const auto movesOn = [&](std::size_t threads) {
        return searchMoves(puzzle.rules(), puzzle.start(), puzzle.goals(),
                           {.port = native::searchPort({}, threads)})
            .value();
    };
    const auto moves = movesOn(1);
    EXPECT_TRUE(movesOn(2) == moves);
    EXPECT_TRUE(movesOn(5) == moves);
    EXPECT_EQ(Solver(puzzle).distance(puzzle.start()).value().moves, Count(moves.size()));
    std::vector<Transfer> transfers;
    transfers.reserve(moves.size());
    for (const auto& [disc, move] : moves)
        transfers.push_back(Transfer::single(disc, move));
    EXPECT_TRUE(replays(puzzle, Solution(puzzle.start(), transfers, nullptr)));
}

// Only true distances have this property, and it can be checked far beyond the reach of a search.
RC_GTEST_PROP(ThreePegs, TheBestMoveComesExactlyOneNearer, ()) {
    const Puzzle puzzle = test::anyPuzzle(test::anyNumber(8, 80), 3);
    RC_PRE(!puzzle.isGoal(puzzle.start()));
    const Solver solver(puzzle);
    std::vector<Count> distances;
    for (const std::string& next : test::neighbours(puzzle.rules(), toText(puzzle.start())))
        distances.push_back(solver.distance(test::position(next)).value().moves);
    RC_ASSERT(std::ranges::min(distances) + 1 == solver.distance(puzzle.start()).value().moves);
}

RC_GTEST_PROP(ThreePegs, AnyPuzzleIsSolvedInTheFewestMoves, ()) {
    const Puzzle puzzle = test::anyPuzzle(test::anyNumber(0, 6), 3);
    RC_ASSERT(static_cast<bool>(isSolvedIn(puzzle, test::bruteForceDistance(puzzle))));
}

TEST(TallTowers, ReplayOnAnyNumberOfPegs) {
    for (std::size_t pegs = 4; pegs <= limits::pegs; ++pegs) {
        const Puzzle puzzle(Rules(RuleSet::classic, pegs), Position::tower(64, pegAt(2)),
                            {Position::tower(64, pegAt(1)), Position::tower(64, pegAt(pegs - 1))});
        EXPECT_TRUE(replays(puzzle, Solver(puzzle).solve(puzzle.start()).value()));
    }
}

} // namespace
} // namespace hanoi
