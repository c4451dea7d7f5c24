#include <gtest/gtest.h>

#include "app/journey.hpp"
#include "scene/board/controller.hpp"
#include "scene/figures/land.hpp"
#include "support/fake_ports.hpp"

namespace hanoi::scene {
namespace {

TEST(JourneyMap, HasOneRoadAndRoomForAFingerOnEveryStage) {
    test::FakeClock clock;
    app::Autosave nothingStored(nullptr, clock);
    const app::JourneyView journey = app::Journey(nothingStored).view();
    for (const double width : {320, 360, 759, 760, 1280, 3840})
        for (std::size_t land = 0; land < journey.lands.size(); ++land) {
            const LandLayout layout = layoutOfLand(journey, land, width, 1);
            if (land > 0) {
                EXPECT_DOUBLE_EQ(layout.road.front().x,
                                 layoutOfLand(journey, land - 1, width, 1).road.back().x);
            }
            for (const LandLayout::Stop& stop : layout.stops) {
                const Rect& room = stop.whole;
                EXPECT_GE(std::min(room.width, room.height), 44);
                EXPECT_TRUE(room.x >= 0 && room.right() <= width && room.y >= layout.name.bottom() &&
                            room.bottom() <= layout.height);
            }
        }
}

TEST(FirstDrag, ComesToRestAndNeverMovesUnderReducedMotion) {
    const Board board{.rules = Rules(), .position = Position::tower(3, Peg::a), .cue = Move{Peg::a, Peg::c}};
    BoardController usual;
    usual.show(board, true);
    EXPECT_TRUE(usual.animating());
    usual.advance(cueTime);
    usual.show(board, true);
    EXPECT_FALSE(usual.animating());
    BoardController still;
    still.setReducedMotion(true);
    still.show(board, true);
    EXPECT_FALSE(still.animating());
}

} // namespace
} // namespace hanoi::scene
