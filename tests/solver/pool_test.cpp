#include "solver/pool.hpp"

#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include "notation/positions.hpp"
#include "notation/puzzles.hpp"
#include "solver/even_scramble.hpp"
#include "solver/solver.hpp"
#include "support/brute_force.hpp"
#include "support/values.hpp"

namespace hanoi {
namespace {

using Codes = std::multiset<std::string>;

/// By brute force. The codes of each length, and an empty set after the last.
std::vector<Codes> codesByLength(const Puzzle& puzzle, Goals goals) {
    std::vector<Codes> layers;
    const auto add = [&](const Puzzle& found, std::size_t length) {
        layers.resize(std::max(layers.size(), length + 2));
        layers[length].insert(toCode(found));
    };
    for (const auto& reached : test::distancesFrom(puzzle.rules(), toText(puzzle.start()))) {
        const Position start = parsePosition(reached.first).value().position;
        if (goals == Goals::kept)
            add(puzzle.startingAt(start), test::bruteForceDistance(puzzle.startingAt(start)));
        else
            for (const auto& [goal, length] : test::distancesFrom(puzzle.rules(), reached.first))
                add({puzzle.rules(), start, {parsePosition(goal).value().position}}, length);
    }
    return layers;
}

Codes codesInPool(const Puzzle& puzzle, Goals goals, const std::optional<Count>& length) {
    const Pool pool = poolOf(puzzle, goals, length).value().value();
    Codes codes;
    for (Count number; number < pool.size; number += 1)
        codes.insert(toCode(pool.at(number).value()));
    return codes;
}

void expectPoolsAsBruteForce(const Puzzle& puzzle, Goals goals) {
    SCOPED_TRACE(puzzle);
    Codes unsolved;
    const auto layers = codesByLength(puzzle, goals);
    for (std::size_t length = 0; length < layers.size(); ++length) {
        ASSERT_EQ(codesInPool(puzzle, goals, length), layers[length]) << length;
        if (length > 0)
            unsolved.insert(layers[length].begin(), layers[length].end());
    }
    EXPECT_EQ(codesInPool(puzzle, goals, {}), unsolved);
}

TEST(Pool, HasEachStartOfALengthOnce) {
    Random random(17);
    for (const RuleSet set : {RuleSet::classic, RuleSet::cyclic, RuleSet::adjacent}) {
        for (std::size_t round = 0; round < 16; ++round) {
            const Puzzle plain = round < 12 ? Puzzle::standard(1 + round % 4, Rules(set))
                                            : Puzzle::standard(2, Rules(set, 4 + round % 2));
            std::vector<Position> goals;
            while (goals.size() <= round % 3)
                goals.push_back(randomPosition(plain, random));
            expectPoolsAsBruteForce({plain.rules(), plain.start(), goals}, Goals::kept);
        }
    }
}

TEST(Pool, HasEachPairOfALengthOnce) {
    for (const RuleSet set : {RuleSet::classic, RuleSet::cyclic, RuleSet::adjacent})
        for (const auto& [discs, pegs] :
             {std::pair(1U, 3U), {2U, 3U}, {4U, 3U}, {1U, 4U}, {3U, 4U}, {2U, 5U}})
            expectPoolsAsBruteForce(Puzzle::standard(discs, Rules(set, pegs)), Goals::any);
}

TEST(Pool, CountsWhatCannotBeListed) {
    const auto size = [](const Puzzle& puzzle, Goals goals, const Count& length) {
        return poolOf(puzzle, goals, length).value().value().size;
    };
    // A tower has 2^k starts at a distance with k ones in binary.
    EXPECT_EQ(size(Puzzle::standard(200), Goals::kept, Count::powerOfTwo(150) - 1), Count::powerOfTwo(150));
    // Each of the 3^30 positions has three moves, but the towers have two.
    EXPECT_EQ(size(Puzzle::standard(30), Goals::any, 1), Count(617'673'396'283'947 - 3));
    // Under the adjacent rule they lie on one line.
    EXPECT_EQ(size(Puzzle::standard(30, Rules(RuleSet::adjacent)), Goals::any, 123'456'789'012),
              Count(2 * (205'891'132'094'649 - 123'456'789'012)));
}

TEST(EvenScramble, KeepsTheLengthAtAnySize) {
    Random random(19);
    const Count length = Count::powerOfTwo(38) + 12'345;
    for (const RuleSet set : {RuleSet::classic, RuleSet::cyclic, RuleSet::adjacent}) {
        for (const Goals goals : {Goals::kept, Goals::any}) {
            const auto [next, even] =
                evenScramblerFor(Puzzle::standard(40, Rules(set)), {length, goals}).value();
            EXPECT_TRUE(even);
            for (int draw = 0; draw < 10; ++draw) {
                const Puzzle drawn = next(random).value();
                EXPECT_EQ(Solver(drawn).knownDistance(drawn.start()), length) << drawn;
            }
        }
    }
}

/// Pearson's test, four standard deviations to either side.
void expectEven(const std::map<std::string, int>& tally, std::size_t kinds, int draws) {
    ASSERT_EQ(tally.size(), kinds);
    const double expected = draws / static_cast<double>(kinds);
    double chiSquared = 0;
    for (const auto& [kind, times] : tally)
        chiSquared += (times - expected) * (times - expected) / expected;
    const auto freedom = static_cast<double>(kinds - 1);
    EXPECT_NEAR(chiSquared, freedom, 4 * std::sqrt(2 * freedom));
}

TEST(EvenScramble, MakesEveryPuzzleOfALengthEquallyLikely) {
    Random random(23);
    for (const auto& [code, length] :
         {std::pair("classic/3/AAA/CCC", 5U), {"cyclic/3/AAA/CCC", 9U}, {"adjacent/4/AA/DD", 4U}}) {
        const Puzzle puzzle = test::puzzle(code);
        const std::size_t kinds = codesByLength(puzzle, Goals::any)[length].size();
        const Scrambler next = evenScramblerFor(puzzle, {length, Goals::any}).value().next;
        std::map<std::string, int> tally;
        for (int draw = 0; draw < 4000; ++draw)
            ++tally[toCode(next(random).value())];
        expectEven(tally, kinds, 4000);
    }
}

TEST(EvenScramble, MakesEveryOrderOfDistinctPuzzlesEquallyLikely) {
    Random random(29);
    const Scrambler fresh = evenScramblerFor(Puzzle::standard(3), {.length = 5, .distinct = 4}).value().next;
    std::map<std::string, int> tally;
    for (int draw = 0; draw < 2400; ++draw) {
        const Scrambler next = fresh; // NOLINT(performance-unnecessary-copy-initialization): it has state
        std::string order;
        for (int place = 0; place < 4; ++place)
            order += toText(next(random).value().start());
        ++tally[order];
    }
    expectEven(tally, 24, 2400);
}

TEST(EvenScramble, IsEvenAmongMoreThanAWordCanNumber) {
    Random random(31);
    const Scrambler next = evenScramblerFor(Puzzle::standard(50), {.goals = Goals::any}).value().next;
    std::map<std::string, int> tally;
    for (int draw = 0; draw < 1620; ++draw) {
        const Puzzle drawn = next(random).value();
        const std::string start = toText(drawn.start());
        const std::string goal = toText(drawn.goals().front());
        ++tally[{start.front(), start.back(), goal.front(), goal.back()}];
    }
    expectEven(tally, 81, 1620);
}

} // namespace
} // namespace hanoi
