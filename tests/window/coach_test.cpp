#include <QLineEdit>

#include "support/values.hpp"
#include "window_fixture.hpp"

namespace hanoi::window {
namespace {

class Coach : public Window {
protected:
    void play(std::string_view code) {
        window->playPage().start(*hanoi::Setup::freePlay(test::puzzle(code)));
    }
    [[nodiscard]] const Watch* watch() const { return window->playPage().watch(); }

    void watchPaused() {
        type("w");
        key(Qt::Key_Space);
        key(Qt::Key_Home);
    }

    void goToMove(std::string_view number) {
        auto* box = window->playPage().findChild<QLineEdit*>();
        box->setFocus();
        type(number);
        key(Qt::Key_Return);
    }
};

TEST_F(Coach, AHintGoesDeeperAndLightsWhatItSpeaksOf) {
    play("classic/3/AAAA/BBBB");
    type("h");
    EXPECT_EQ(said(), "Disc 4 has to reach B, so discs 1–3 gather on C first.");
    EXPECT_EQ(board().board().marks.discs.size(), 4U);
    ASSERT_EQ(board().board().marks.notes.size(), 2U);
    EXPECT_EQ(board().board().marks.notes.back().peg, Peg::c);
    type("hh");
    EXPECT_EQ(said(), "Move disc 1 from A to C.");
    EXPECT_EQ(board().board().marks.arrows.at(0).move, test::move("AC"));
    type("ac");
    EXPECT_TRUE(board().board().marks.arrows.empty());
    EXPECT_TRUE(host.view().assisted);
}

TEST_F(Coach, AHintThatNeedsSearchArrivesByItself) {
    play("classic/4/AAAAAAAAAA/DDDDDDDDDD");
    type("h");
    EXPECT_TRUE(QTest::qWaitFor([this] { return shows("the goal is 49 moves away"); }, 120'000));
}

TEST_F(Coach, PastTheExactRangeItSaysSoAndTheGameGoesOn) {
    play("cyclic/4/AAAAAAAAAAAAA/DDDDDDDDDDDDD");
    type("h");
    EXPECT_TRUE(shows("exact range"));
    type("w ab");
    expectBoard("AAAAAAAAAAAAB", 1);
}

TEST_F(Coach, WatchHandsBackAndGoesOnFromThePlayersBoard) {
    watchPaused();
    key(Qt::Key_Right);
    key(Qt::Key_Right);
    key(Qt::Key_Right);
    key(Qt::Key_Left);
    EXPECT_EQ(toText(board().board().position), "ABC");
    drag(Peg::c, Peg::a);
    expectBoard("ABA", 3);
    watchPaused();
    EXPECT_EQ(watch()->length(), 5);
    key(Qt::Key_End);
    key(Qt::Key_Left);
    clickButton("Take over");
    type("ac");
    expectBoard("CCC", 8);
    EXPECT_TRUE(shows("Solved with help"));
}

TEST_F(Coach, ClosingWatchReturnsToThePlayersBoard) {
    type("ac");
    for (const Qt::Key leaving : {Qt::Key_Escape, Qt::Key_W, Qt::Key_C}) {
        watchPaused();
        key(Qt::Key_End);
        EXPECT_FALSE(button("Take over")->isEnabled());
        key(leaving);
        expectBoard("AAC", 1);
    }
    watchPaused();
    key(Qt::Key_Right);
    clickButton("Close");
    expectBoard("AAC", 1);
    EXPECT_TRUE(host.records(1).empty());
}

TEST_F(Coach, AWinOutOfReachIsShownForAsLongAsItIsSo) {
    window->playPage().start(hanoi::Setup::challenge(Level::one));
    type("ba ac ba");
    EXPECT_TRUE(shows("You can no longer win. Undo gets moves back, but counts as help."));
    type("uu");
    EXPECT_FALSE(shows("no longer win"));
}

TEST_F(Window, UndoBringsBackTheGameThatOneMoreDiscReplaced) {
    type("ac ab");
    clickButton("More discs");
    clickButton("More discs");
    EXPECT_TRUE(shows("Undo brings back your unfinished game of 2 moves."));
    clickButton("Undo");
    expectBoard("ABC", 2);
}

TEST_F(Coach, WatchPlaysByItselfAndSurvivesARestart) {
    type("w");
    ASSERT_TRUE(QTest::qWaitFor([this] { return watch()->at() > 0; }, 60'000));
    type("r");
    expectBoard("AAA", 0);
    clickButton("Watch");
    EXPECT_TRUE(watch()->playing());
}

TEST_F(Coach, TakingOverAfterALongJumpStartsAnAssistedGame) {
    window->playPage().start(*hanoi::Setup::freePlay(Puzzle::standard(64)));
    watchPaused();
    goToMove("9223372036854775808");
    clickButton("Take over");
    expectBoard("C" + std::string(63, 'B'), 0);
    EXPECT_TRUE(host.view().assisted);
}

TEST_F(Coach, AReviewShowsTheSlipAndPlaysOnFromIt) {
    type("ac ab ca ab ac ba bc ac");
    clickButton("Review");
    ASSERT_TRUE(
        QTest::qWaitFor([this] { return shows("Move 3, disc 1 from C to A, cost 1 move."); }, 60'000));
    EXPECT_TRUE(shows("Better: disc 1 from C to B."));
    EXPECT_EQ(toText(window->playPage().reviewView()->board()->board().position), "ABC");
    clickButton("Try again from here");
    type("cb");
    expectBoard("ABB", 3);
    EXPECT_TRUE(host.view().assisted);
}

TEST_F(Window, TheHeaderCountsWatchedMoves) {
    open({.setup = *hanoi::Setup::freePlay(Puzzle::standard(7))});
    type("ac w");
    key(Qt::Key_End);
    key(Qt::Key_Left);
    const auto figures = window->findChildren<QLabel*>();
    EXPECT_EQ(std::ranges::count(figures, QString("126"), &QLabel::text), 1);
}

} // namespace
} // namespace hanoi::window
