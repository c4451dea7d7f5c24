#include "fullscreen/canvas.hpp"

#include <gtest/gtest.h>

namespace hanoi::fullscreen {
namespace {

TEST(Canvas, DrawingOverHalfOfAWideCharacterRemovesTheOtherHalf) {
    Canvas canvas({6, 1, Depth::rich, true});
    canvas.write({0, 0}, "円盤を", look::page);
    canvas.write({1, 0}, "ab", look::page);
    std::string row;
    for (int x = 0; x < 6; ++x)
        row += canvas.at({x, 0}).character;
    EXPECT_EQ(row, " ab を");
}

} // namespace
} // namespace hanoi::fullscreen
