#include "window_fixture.hpp"

namespace hanoi::window {
namespace {

TEST_F(Window, TheMapLeadsByKeysAloneThroughAStageToTheNext) {
    resize(360, 740);
    type("j");
    key(Qt::Key_Return);
    type("ac");
    key(Qt::Key_Return);
    EXPECT_TRUE(shows("Stage 2: Make way"));
    clickButton("Journey");
    ASSERT_NE(button("Stage 1: One disc"), nullptr);
    EXPECT_EQ(button("Stage 1: One disc")->accessibleDescription(), "3 stars");
    clickButton("Stage 3: Another flag");
    EXPECT_EQ(toText(game().puzzle().goals().at(0)), "BB");
}

TEST_F(Window, TheCalendarOpensAnEarlierDay) {
    type("j");
    clickButton("Daily puzzle");
    clickButton("The month before");
    clickButton("1 April");
    EXPECT_EQ(game().puzzle(), dailyPuzzle(std::chrono::year(2024) / 4 / 1).puzzle);
}

} // namespace
} // namespace hanoi::window
