#include <QLineEdit>

#include "support/values.hpp"
#include "window_fixture.hpp"

namespace hanoi::window {
namespace {

class Coach : public Window {
protected:
    void play(std::string_view code) { open({.opened = *hanoi::Setup::freePlay(test::puzzle(code))}); }

    void watchPaused() {
        type("w");
        key(Qt::Key_Space);
        key(Qt::Key_Home);
    }

    void goToMove(std::string_view number) {
        find<QLineEdit>()->setFocus();
        type(number);
        key(Qt::Key_Return);
    }
};

TEST_F(Coach, AHintGoesDeeperAndLightsWhatItSpeaksOf) {
    play("classic/3/AAAA/BBBB");
    type("h");
    EXPECT_TRUE(shows("Disc 4 has to reach B, so discs 1–3 gather on C first."));
    EXPECT_EQ(board().controller().board().marks.discs.size(), 4U);
    ASSERT_EQ(board().controller().board().marks.notes.size(), 2U);
    EXPECT_EQ(board().controller().board().marks.notes.back().peg, Peg::c);
    type("hh");
    EXPECT_TRUE(shows("Move disc 1 from A to C."));
    EXPECT_EQ(board().controller().board().marks.arrows.at(0).move, test::move("AC"));
    type("ac");
    EXPECT_TRUE(board().controller().board().marks.arrows.empty());
    EXPECT_TRUE(game().assisted);
}

TEST_F(Coach, AHintThatNeedsSearchArrivesByItself) {
    play("classic/4/AAAAAAAAAA/DDDDDDDDDD");
    type("h");
    EXPECT_TRUE(QTest::qWaitFor([this] { return shows("the goal is 49 moves away"); }, 120'000));
}

TEST_F(Coach, WatchHandsBackAndGoesOnFromThePlayersBoard) {
    watchPaused();
    key(Qt::Key_Right);
    key(Qt::Key_Right);
    key(Qt::Key_Right);
    key(Qt::Key_Left);
    EXPECT_EQ(toText(board().controller().board().position), "ABC");
    drag(Peg::c, Peg::a);
    expectBoard("ABA", 3);
    watchPaused();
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
}

TEST_F(Coach, AWinOutOfReachIsShownForAsLongAsItIsSo) {
    open({.activity = app::Launch::Activity::challenge});
    type("ba ac ba");
    EXPECT_TRUE(shows("You can no longer win. Undo gets moves back, but counts as help."));
    type("uu");
    EXPECT_FALSE(shows("no longer win"));
}

TEST_F(Coach, WatchPlaysByItself) {
    type("w");
    clock.pass(std::chrono::seconds(1));
    EXPECT_TRUE(
        QTest::qWaitFor([this] { return toText(board().controller().board().position) == "AAC"; }, 60'000));
}

TEST_F(Coach, AnyMoveOfWatchIsReachedByItsNumber) {
    open({.opened = *hanoi::Setup::freePlay(Puzzle::standard(64))});
    watchPaused();
    goToMove("9223372036854775808");
    clickButton("Take over");
    expectBoard("C" + std::string(63, 'B'), 0);
    EXPECT_TRUE(game().assisted);
}

TEST_F(Coach, AReviewShowsTheSlipAndPlaysOnFromIt) {
    type("ac ab ca ab ac ba bc ac");
    clickButton("Review");
    ASSERT_TRUE(
        QTest::qWaitFor([this] { return shows("Move 3, disc 1 from C to A, cost 1 move."); }, 60'000));
    EXPECT_TRUE(shows("Better: disc 1 from C to B."));
    EXPECT_EQ(toText(board().controller().board().position), "ABC");
    clickButton("Try again from here");
    type("cb");
    expectBoard("ABB", 3);
    EXPECT_TRUE(game().assisted);
}

} // namespace
} // namespace hanoi::window
