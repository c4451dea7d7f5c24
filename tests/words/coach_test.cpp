#include "words/coach.hpp"

#include <gmock/gmock.h>

#include "play/game.hpp"
#include "support/values.hpp"
#include "words/review.hpp"
#include "words/watch.hpp"

namespace hanoi {
namespace {

std::string bothLines(const words::Message& message) {
    return message.headline + " | " + message.detail;
}

std::string adviceFor(std::string_view code, HintDepth depth) {
    const Solver solver(test::puzzle(code));
    return bothLines(words::advise({hintFor(solver, solver.puzzle().start()).value(), depth}));
}

Review reviewAfter(std::string_view code, std::initializer_list<const char*> moves) {
    Game game(test::puzzle(code));
    for (const char* move : moves)
        game.play(test::move(move)).value();
    return reviewOf({game.puzzle(), game.history()}, Solver(game.puzzle()));
}

TEST(Advice, GoesFromTheAimThroughTheReasonsToTheMove) {
    const char* code = "classic/3/AAA/BBB";
    EXPECT_THAT(adviceFor(code, HintDepth::aim),
                testing::StartsWith("Disc 3 has to reach B, so discs 1–2 gather on C first. | Ask again"));
    EXPECT_THAT(
        adviceFor(code, HintDepth::chain),
        testing::EndsWith(
            "| For that, disc 2 has to reach C. For that, disc 1 has to reach B, and it can go now."));
    EXPECT_EQ(adviceFor(code, HintDepth::move),
              "Move disc 1 from A to B. | From here, the goal is 7 moves away.");
}

TEST(Advice, NamesADetour) {
    EXPECT_THAT(adviceFor("adjacent/3/AA/CC", HintDepth::aim),
                testing::StartsWith("Disc 2 has to reach C by way of B, so disc 1 goes to C first."));
    EXPECT_THAT(adviceFor("cyclic/3/A/C", HintDepth::aim),
                testing::StartsWith("Disc 1 has to reach C by way of B, and nothing is in its way."));
}

TEST(Advice, LeavesOutOnlyTheMiddleOfALongChain) {
    EXPECT_THAT(adviceFor("classic/3/AAAAA/CCCCC", HintDepth::chain),
                testing::Not(testing::HasSubstr("so on")));
    EXPECT_THAT(adviceFor("classic/3/AAAAAAAAA/CCCCCCCCC", HintDepth::chain),
                testing::HasSubstr("disc 7 has to reach C. And so on, down the tower. For that, disc 2"));
}

TEST(ReviewWords, GiveTheCostAndABetterMove) {
    const Review review = reviewAfter("classic/3/A/C", {"AB", "BC"});
    EXPECT_EQ(bothLines(words::summarise(review)),
              "Solved in 2 moves. | One move was wasted, at a cost of 1 move. The minimum is 1.");
    EXPECT_EQ(bothLines(words::describe(review, 0)),
              "Move 1, disc 1 from A to B, cost 1 move. | Better: disc 1 from A to C.");
    EXPECT_EQ(bothLines(words::describe(review, 1)),
              "Next, move 2: disc 1 from B to C. | From here, the goal is 1 move away.");
}

TEST(ReviewWords, TellPerfectUnfinishedAndUnjudgedGamesApart) {
    EXPECT_THAT(words::summarise(reviewAfter("classic/3/A/C", {"AC"})).detail, testing::HasSubstr("perfect"));
    EXPECT_EQ(bothLines(words::summarise(reviewAfter("classic/3/AA/CC", {"AB"}))),
              "Not solved after 1 move. | No move was wasted.");
    EXPECT_THAT(words::summarise(reviewAfter("cyclic/4/AA/CC", {"AB"})).detail,
                testing::HasSubstr("not judged"));
}

} // namespace
} // namespace hanoi
