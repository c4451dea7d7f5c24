#include <algorithm>

#include <gmock/gmock.h>

#include "coach/hint.hpp"
#include "coach/review.hpp"
#include "notation/positions.hpp"
#include "support/brute_force.hpp"
#include "support/property.hpp"
#include "support/values.hpp"

namespace hanoi {
namespace {

/// The distance between any two positions, as letters, by plain search.
class Atlas {
public:
    Atlas(const Rules& rules, std::size_t discs) {
        for (const auto& [from, unused] : test::distancesFrom(rules, std::string(discs, 'A'))) {
            positions.push_back(from);
            distances_[from] = test::distancesFrom(rules, from);
        }
    }

    [[nodiscard]] std::size_t between(const std::string& from, const std::string& to) const {
        return distances_.at(from).at(to);
    }

    std::vector<std::string> positions;

private:
    std::map<std::string, std::map<std::string, std::size_t>> distances_;
};

std::string lettersAfter(std::string position, DiscMove made) {
    position[position.size() - numberOf(made.disc)] = letterOf(made.move.to);
    return position;
}

/// Each link says: the disc is the largest that is not where it is wanted, and a shortest way there gathers
/// the smaller discs and then makes the disc's first move. That gathering is what the next link wants.
bool isTrueChain(const Atlas& atlas, const std::string& here, std::string wanted, const Hint& hint) {
    for (const Aim& aim : hint.chain) {
        const std::size_t at = here.size() - numberOf(aim.disc);
        const std::string ready =
            here.substr(0, at + 1) + std::string(numberOf(aim.disc) - 1, letterOf(aim.gathering()));
        const std::string moved = lettersAfter(ready, {aim.disc, aim.first});
        if (here.substr(0, at) != wanted.substr(0, at) || wanted[at] != letterOf(aim.target) ||
            here[at] == wanted[at] || here[at] != letterOf(aim.first.from) ||
            atlas.between(ready, moved) != 1 ||
            atlas.between(here, ready) + 1 + atlas.between(moved, wanted) != atlas.between(here, wanted))
            return false;
        wanted = ready;
    }
    return wanted == here && hint.move == DiscMove{hint.chain.back().disc, hint.chain.back().first};
}

void checkEveryHint(const Rules& rules, const Atlas& atlas, const std::vector<std::string>& goals) {
    std::vector<Position> positions(goals.size());
    std::ranges::transform(goals, positions.begin(), test::position);
    const Solver solver(Puzzle(rules, positions.front(), positions));
    for (const std::string& here : atlas.positions) {
        const auto hint = hintFor(solver, test::position(here));
        const auto distanceTo = [&](const std::string& goal) { return atlas.between(here, goal); };
        const std::size_t fewest = distanceTo(std::ranges::min(goals, {}, distanceTo));
        ASSERT_EQ(hint.has_value(), fewest > 0);
        if (!hint)
            continue;
        ASSERT_EQ(hint->remaining, Count(fewest));
        const auto explains = [&](const std::string& goal) {
            return distanceTo(goal) == fewest && isTrueChain(atlas, here, goal, *hint);
        };
        ASSERT_TRUE(std::ranges::any_of(goals, explains)) << here << " in " << solver.puzzle();
    }
}

class Hints : public testing::TestWithParam<RuleSet> {};

TEST_P(Hints, AreTrueOfEveryPositionAndGoal) {
    const Rules rules(GetParam());
    for (std::size_t discs = 1; discs <= 4; ++discs) {
        const Atlas atlas(rules, discs);
        for (const std::string& goal : atlas.positions)
            checkEveryHint(rules, atlas, {goal});
    }
}

TEST_P(Hints, AreTrueWithAChoiceOfGoals) {
    const Rules rules(GetParam());
    const Atlas atlas(rules, 3);
    for (const std::string& one : atlas.positions)
        for (const std::string& other : atlas.positions)
            if (one < other)
                checkEveryHint(rules, atlas, {one, other});
}

INSTANTIATE_TEST_SUITE_P(Rules, Hints, testing::Values(RuleSet::classic, RuleSet::cyclic, RuleSet::adjacent));

Solver anyTabledSolver() {
    return Solver(test::anyPuzzle(test::anyNumber(1, 4), test::anyNumber(3, 4))).tabled().value();
}

RC_GTEST_PROP(FollowingHints, WinsInTheMinimumAndTellsNoStoryAfterASearch, ()) {
    const Solver solver = anyTabledSolver();
    const Puzzle& puzzle = solver.puzzle();
    Position position = puzzle.start();
    for (std::size_t left = test::bruteForceDistance(puzzle); left > 0; --left) {
        const Hint hint = hintFor(solver, position).value();
        RC_ASSERT(hint.remaining == Count(left));
        RC_ASSERT(hint.chain.empty() == (puzzle.rules().pegCount() > 3));
        RC_ASSERT(position.top(hint.move.move.from) == hint.move.disc);
        position = puzzle.rules().apply(position, hint.move.move).value();
    }
    RC_ASSERT(puzzle.isGoal(position));
}

TEST(TallHints, ReachDownSixtyFourDiscs) {
    const Solver solver(Puzzle::standard(64));
    const Hint hint = hintFor(solver, solver.puzzle().start()).value();
    EXPECT_EQ(hint.chain.size(), 64U);
    EXPECT_EQ(hint.move.move, test::move("AB"));
    EXPECT_EQ(hint.remaining, Count::powerOfTwo(64) - 1);
}

RC_GTEST_PROP(Reviews, ChargeExactlyTheMovesThatBringTheGoalNoNearer, ()) {
    const Solver solver = anyTabledSolver();
    const Puzzle& puzzle = solver.puzzle();
    const auto distanceOf = [&](const Position& from) {
        return test::bruteForceDistance(puzzle.startingAt(from));
    };
    Replay replay{puzzle};
    std::vector<Count> distances{distanceOf(puzzle.start())};
    std::vector<std::size_t> slips;
    for (std::size_t number = 1, length = test::anyNumber(0, 8); number <= length; ++number) {
        const auto legal = puzzle.rules().legalMoves(replay.positionAfter(number - 1));
        replay.moves.push_back(legal.at(test::anyNumber(0, legal.size() - 1)));
        distances.emplace_back(distanceOf(replay.positionAfter(number)));
        if (distances[number] >= distances[number - 1])
            slips.push_back(number);
    }

    const Review review = reviewOf(replay, solver);
    RC_ASSERT(review.distances == distances);
    if (std::ranges::any_of(review.wasted, [](const WastedMove& slip) { return slip.towards.has_value(); }))
        RC_ASSERT(std::ranges::includes(slips, review.wasted, {}, {}, &WastedMove::number));
    else
        RC_ASSERT(std::ranges::equal(review.wasted, slips, {}, &WastedMove::number));
    Count total = distances.front();
    for (const auto& [number, made, cost, better, towards] : review.wasted) {
        total += cost;
        RC_ASSERT(made == replay.moves[number - 1]);
        RC_ASSERT(better.has_value() == (distances[number - 1] != 0));
        if (better) {
            const Position instead =
                puzzle.rules().apply(replay.positionAfter(number - 1), better->move).value();
            RC_ASSERT(Count(distanceOf(instead) + 1) == distances[number - 1]);
        }
    }
    RC_ASSERT(total == distances.back() + replay.moves.size());
}

TEST(Reviewing, AcceptsEachOfSeveralBestMoves) {
    const Solver solver = Solver(test::puzzle("classic/4/AAA/DDD")).tabled().value();
    for (const char* best : {"AB", "AC"})
        EXPECT_THAT(reviewOf({solver.puzzle(), {{Disc::smallest, test::move(best)}}}, solver).wasted,
                    testing::IsEmpty());
}

TEST(Coaching, GuessesNothingBeyondTheExactRange) {
    const Solver solver(Puzzle::standard(20, Rules(RuleSet::classic, 5)));
    EXPECT_FALSE(hintFor(solver, solver.puzzle().start()));
    const Review review = reviewOf({solver.puzzle(), {{Disc::smallest, test::move("AB")}}}, solver);
    EXPECT_TRUE(review.distances.empty() && review.wasted.empty());
}

} // namespace
} // namespace hanoi
