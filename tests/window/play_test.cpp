#include "window_fixture.hpp"

namespace hanoi::window {
namespace {

TEST_F(Window, OpensIntoThreeDiscsWithTheGoalAndTheRule) {
    expectBoard("AAA", 0);
    EXPECT_TRUE(shows("Move the tower to C"));
    EXPECT_TRUE(shows("Never a larger disc on a smaller one."));
    EXPECT_FALSE(game().clockRunning);
    press(over(Peg::a));
    EXPECT_TRUE(game().clockRunning);
    release(over(Peg::a));
}

TEST_F(Window, DragsClicksAndKeysShareOneSelection) {
    drag(Peg::a, Peg::c);
    click(over(Peg::a));
    type("b");
    key(Qt::Key_3, Qt::KeypadModifier);
    click(over(Peg::b));
    expectBoard("ABB", 3);
    key(Qt::Key_Left);
    key(Qt::Key_Space);
    key(Qt::Key_Left);
    key(Qt::Key_Return);
    expectBoard("CBB", 4);
    key(Qt::Key_Down, Qt::KeypadModifier);
    EXPECT_EQ(game().held, (Held{Disc::smallest, Peg::b}));
    key(Qt::Key_Escape);
    expectBoard("CBB", 4);
}

TEST_F(Window, ARefusedMoveFliesBackWithItsReason) {
    type("ac ab cb");
    drag(Peg::a, Peg::b);
    EXPECT_TRUE(shows("Disc 3 can't go on disc 1: it is larger."));
    expectBoard("ABB", 3);
}

TEST_F(Window, LettingGoOutsideOrAtHomeIsFree) {
    carry(Peg::a, Peg::c);
    release({640, 5});
    expectBoard("AAA", 0);
    carry(Peg::a, Peg::c);
    release(over(Peg::a));
    expectBoard("AAA", 0);
}

TEST_F(Window, UndoAndRedoByButtonAndShortcut) {
    type("ac ab");
    key(Qt::Key_Z, Qt::ControlModifier);
    clickButton("Undo");
    expectBoard("AAA", 0);
    EXPECT_FALSE(button("Undo")->isEnabled());
    key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    type("y");
    expectBoard("ABC", 2);
}

TEST_F(Window, APerfectWinOffersOneMoreDiscAndThenRests) {
    type("ac ab cb ac ba bc ac");
    EXPECT_TRUE(shows("Perfect!"));
    EXPECT_TRUE(QTest::qWaitFor([this] { return !board().controller().animating(); }, 60'000));
    key(Qt::Key_Return);
    expectBoard("AAAA", 0);
    EXPECT_TRUE(board().hasFocus());
}

TEST_F(Window, TheChallengeEndsAtItsLimit) {
    open({.activity = app::Launch::Activity::challenge});
    expectBoard("BBB", 0);
    type("ba ab ba ab ba ab ba ab");
    expectBoard("BBA", 7);
    EXPECT_TRUE(shows("Out of moves"));
    clickButton("Play again");
    type("ba bc ac ba cb ca ba");
    clickButton("Next level");
    expectBoard("BBBB", 0);
}

TEST_F(Window, HowToPlayIsOneClickAwayAndHoldsTheKeys) {
    clickButton("How to play");
    EXPECT_TRUE(shows("Never put a larger disc on a smaller one."));
    type("ac");
    key(Qt::Key_Escape);
    type("ab");
    expectBoard("AAB", 1);
}

TEST_F(Window, ChangingTheDiscsOrRestartingLeavesNothingHeld) {
    click(over(Peg::a));
    clickButton("More discs");
    expectBoard("AAAA", 0);
    drag(Peg::a, Peg::b);
    carry(Peg::a, Peg::c);
    type("r");
    release(over(Peg::c));
    expectBoard("AAAA", 0);
}

TEST_F(Window, AfterAResizeInMidDragTheDropFindsItsPeg) {
    carry(Peg::a, Peg::b);
    resize(640, 480);
    release(over(Peg::c));
    expectBoard("AAC", 1);
    resize(480, 900);
    click(over(Peg::a));
    click(over(Peg::b));
    expectBoard("ABC", 2);
}

TEST_F(Window, PressingWhileADiscFliesBackCountsNothing) {
    drag(Peg::a, Peg::c);
    drag(Peg::a, Peg::c);
    ASSERT_TRUE(motion().moving());
    press(over(Peg::c));
    moveTo(over(Peg::c) + QPoint(10, 10));
    release(over(Peg::c));
    expectBoard("AAC", 1);
}

TEST_F(Window, InputFasterThanTheAnimationIsAllPlayedInOrder) {
    clickButton("More discs");
    type("ab ac bc ab ca cb ab ac bc ba ca bc ab ac bc");
    expectBoard("CCCC", 15);
}

TEST_F(Window, ASecondButtonPutsTheDiscBack) {
    carry(Peg::a, Peg::c);
    press(over(Peg::c), Qt::RightButton);
    release(over(Peg::c), Qt::RightButton);
    release(over(Peg::c));
    expectBoard("AAA", 0);
}

TEST_F(Window, LosingFocusPutsTheDiscBack) {
    carry(Peg::a, Peg::c);
    QWidget other;
    other.show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&other));
    release(over(Peg::c));
    expectBoard("AAA", 0);
}

} // namespace
} // namespace hanoi::window
