#include "words/spoken.hpp"

#include <gmock/gmock.h>

#include "lines/line_mode.hpp"
#include "scripted_console.hpp"
#include "support/values.hpp"

namespace hanoi {
namespace {

using app::Launch;
using testing::HasSubstr;

/// On a narrow terminal with colours, neither of which may show.
std::string heardIn(const Launch& launch, std::vector<std::string> lines) {
    std::string heard = Terminal{.style = std::nullopt}.run(
        launch, std::move(lines), {.colours = Colours::full, .unicode = true, .columns = 20});
    EXPECT_EQ(heard.find_first_of("|=\x1b"), std::string::npos) << heard;
    return heard;
}

std::string heardIn(std::string_view code, std::vector<std::string> lines) {
    return heardIn(Launch{.opened = hanoi::Setup::freePlay(test::puzzle(code)).value()}, std::move(lines));
}

TEST(Spoken, AGameIsToldInShortSentences) {
    EXPECT_THAT(heardIn("classic/3/AAA/CCC", {"ac", "ac", "a", "board", "b", "undo", "hint"}),
                HasSubstr("A has 3, 2 and 1. B is empty. C is empty.\n"
                          "Moves: 0 (minimum 7)\n"
                          "Move the tower to C. It can be done in 7 moves.\n"
                          "Three stars for 7 moves, two for up to 11, one for more or with help.\n"
                          "Your move: «ac»\n"
                          "Disc 1 to C. A has 3 and 2.\n"
                          "Your move: «ac»\n"
                          "Disc 2 can't go on disc 1: it is larger. That costs no move.\n"
                          "Your move: «a»\n"
                          "You are holding disc 2 from A.\n"
                          "To which peg? «board»\n"
                          "A has 3. B is empty. C has 1. You are holding disc 2 from A.\n"
                          "Moves: 1 (minimum 7)\n"
                          "To which peg? «b»\n"
                          "Disc 2 to B. A has 3.\n"
                          "Your move: «undo»\n"
                          "Undone: disc 2 back to A. B is empty.\n"
                          "Your move: «hint»\n"
                          "Disc 3 has to reach C, so discs 1 to 2 gather on B first. Ask again"));
}

TEST(Spoken, AChallengeCountsTheMovesLeft) {
    const std::string heard =
        heardIn(Launch{Launch::Activity::challenge}, {"Ada", "1", "ba", "bc", "ac", "ba", "cb", "ca", "ba"});
    EXPECT_THAT(heard, HasSubstr("Disc 1 to A. B has 3 and 2. 6 moves left.\n"));
    EXPECT_THAT(heard, HasSubstr("Disc 1 to A. B is empty.\nCongratulations, Ada"));
}

TEST(Spoken, AGoalThatIsNoTowerIsReadWithTheBoard) {
    EXPECT_THAT(heardIn("classic/3/AAA/CBC", {"board"}),
                HasSubstr("«board»\nThis is what to build:\nA is empty. B has 2. C has 3 and 1.\n"));
}

TEST(Spoken, WatchAndReviewReadTheBoardWhenAsked) {
    const std::string heard =
        heardIn("classic/3/AA/CC", {"ac", "watch", "", "board", "2", "stop", "bc", "review", "board", "1"});
    EXPECT_THAT(heard, HasSubstr("«»\nDisc 1 from C to B. Move 1 of 3\nWatch: «board»\nA has 2. B has 1."));
    EXPECT_THAT(heard, HasSubstr("Review: «board»\nA is empty. B is empty. C has 2 and 1.\n"));
    EXPECT_THAT(heard, HasSubstr("Review: «1»\nA has 2 and 1. B is empty. C is empty.\nMove 1,"));
}

TEST(Spoken, LongRunsOfDiscsAreShortened) {
    EXPECT_EQ(words::spoken::board(test::puzzle("classic/3/AAAABABBB/CCCCCCCCC").start(), 3),
              "A has 9 down to 6 and 4. B has 5, 3, 2 and 1. C is empty.");
}

TEST(Spoken, SignsBecomeWordsOnlyInFormulas) {
    EXPECT_EQ(words::spoken::formulas("H(n) = 2 * H(n-1) + 1, a well-known sum"),
              "H(n) equals 2 times H(n minus 1) plus 1, a well-known sum");
    EXPECT_EQ(words::spoken::ranges("discs 1–3, by Frame–Stewart"), "discs 1 to 3, by Frame–Stewart");
}

} // namespace
} // namespace hanoi
