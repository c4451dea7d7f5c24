#include <gtest/gtest.h>

#include "scene/board/marks.hpp"

namespace hanoi::scene {
namespace {

void expectInSight(const Marks::Arrow& arrow, std::size_t discs, Size size) {
    Scene scene;
    drawArrow(scene, arrow, Position::tower(discs, Peg::a), Layout(size, 3, discs, {}), lightTheme);
    ASSERT_FALSE(scene.empty());
    for (const auto& shape : scene)
        for (const Point point : std::get<Path>(shape).points)
            ASSERT_GE(point.y, std::get<Path>(shape).pen.width / 2) << discs << " in " << size.height;
}

TEST(Arrow, StaysBelowTheTopOfTheBoard) {
    for (const Size size : {Size{1200, 400}, Size{270, 110}})
        for (std::size_t discs = 1; discs <= 64; ++discs)
            for (const Move move : {Move{Peg::a, Peg::b}, Move{Peg::a, Peg::c}, Move{Peg::c, Peg::a}})
                for (const bool wrong : {false, true})
                    expectInSight({move, wrong}, discs, size);
}

} // namespace
} // namespace hanoi::scene
