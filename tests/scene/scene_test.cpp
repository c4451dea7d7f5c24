#include <algorithm>
#include <cmath>
#include <random>
#include <set>

#include <gtest/gtest.h>

#include "play/session.hpp"
#include "scene/board/animation.hpp"
#include "scene/board/board.hpp"
#include "scene/board/gestures.hpp"
#include "support/values.hpp"

namespace hanoi::scene {
namespace {

constexpr std::array boardSizes{Size{480, 180}, Size{640, 260}, Size{1280, 480}, Size{500, 1400},
                                Size{3840, 1500}};

bool overlap(const Rect& one, const Rect& other) {
    constexpr double slack = 1e-6;
    return one.x + slack < other.right() && other.x + slack < one.right() && one.y + slack < other.bottom() &&
           other.y + slack < one.bottom();
}

void expectTowerFits(Size size, std::size_t pegs, std::size_t discs, Peg peg) {
    const Layout layout(size, pegs, discs);
    const Rect whole = Rect{0, 0, size.width, size.height}.grown(0.01);
    const auto spots = restingSpots(Position::tower(discs, peg));
    double narrower = layout.pole(peg).width;
    for (std::size_t number = 1; number <= discs; ++number) {
        const Rect disc = layout.disc(discNumbered(number), spots[number - 1]);
        EXPECT_GT(disc.width, narrower);
        EXPECT_GT(disc.y, layout.pole(peg).y);
        EXPECT_EQ(layout.pegUnder({disc.x, disc.y}), peg);
        EXPECT_EQ(layout.pegUnder({disc.right(), disc.bottom()}), peg);
        narrower = disc.width;
    }
    const Rect lifted = layout.disc(Disc::smallest, spotOn(peg, clearHeight(discs)));
    EXPECT_TRUE(whole.contains({lifted.x, lifted.y}));
    EXPECT_TRUE(whole.contains(layout.label(peg)));
}

TEST(Layout, EveryTowerFitsItsColumnAtEverySize) {
    for (const Size size : boardSizes)
        for (const std::size_t discs : {1U, 2U, 3U, 8U, 20U, 64U})
            for (const std::size_t pegs : {3U, 6U})
                for (const Peg peg : firstPegs(pegs))
                    expectTowerFits(size, pegs, discs, peg);
}

TEST(Layout, OutsideTheBoardIsNoPeg) {
    const Layout layout({1280, 480}, 3, 3);
    for (const Point point :
         {Point{-1, 200}, Point{10, 200}, Point{1270, 200}, Point{640, -1}, Point{640, 481}})
        EXPECT_EQ(layout.pegUnder(point), std::nullopt);
}

/// A session with gestures and motion, wired as a window wires them.
struct Desk {
    Session session{*Setup::freePlay(Puzzle::standard(4))};
    Layout layout{{1280, 480}, 3, 4};
    Gestures gestures;
    Motion motion;

    Desk() { send(std::nullopt); }

    void send(const std::optional<DiscIntent>& intent) {
        ask(intent ? std::optional(intentOf(*intent)) : std::nullopt);
    }

    void ask(const std::optional<Intent>& intent) {
        if (intent)
            for (const Event& event : session.handle(*intent, {}))
                if (const auto* refused = std::get_if<event::Refused>(&event);
                    refused != nullptr && refused->refusal.disc)
                    motion.visit(*refused->refusal.disc, refused->refusal.move.to);
        gestures.follow(game().position, game().held, 3);
        motion.follow(game().position, gestures.hand(layout));
    }

    [[nodiscard]] Snapshot game() const { return session.view({}); }
    [[nodiscard]] Point over(Peg peg) const { return layout.column(peg).centre(); }
    [[nodiscard]] Rect drawn(std::size_t number) const {
        return layout.disc(discNumbered(number), motion.spots()[number - 1]);
    }
};

TEST(Gestures, AShakyClickStillSelects) {
    Desk desk;
    const Point at = desk.over(Peg::a);
    desk.send(desk.gestures.press(at, desk.layout));
    desk.send(desk.gestures.release({at.x + 2, at.y + 2}, desk.layout));
    EXPECT_EQ(desk.game().held, (Held{Disc::smallest, Peg::a}));
}

TEST(Gestures, ATapMayWanderFurtherThanAClick) {
    for (const Pointer pointer : {Pointer::mouse, Pointer::finger}) {
        Desk desk;
        const Point at = desk.over(Peg::a);
        desk.send(desk.gestures.press(at, desk.layout, pointer));
        desk.send(desk.gestures.release({at.x + 6, at.y + 6}, desk.layout));
        EXPECT_EQ(desk.game().held.has_value(), pointer == Pointer::finger);
    }
}

TEST(Gestures, TheDiscKeepsItsGripOnThePointer) {
    Desk desk;
    const Point rest = desk.drawn(1).centre();
    desk.send(desk.gestures.press({rest.x + 30, rest.y + 5}, desk.layout));
    EXPECT_DOUBLE_EQ(desk.drawn(1).centre().y, rest.y);
    desk.gestures.move({700, 40}, desk.layout);
    desk.send(std::nullopt);
    for (int frame = 0; frame < 30; ++frame)
        desk.motion.advance(Seconds(0.016));
    EXPECT_NEAR(desk.drawn(1).centre().x, 670, 0.01);
    EXPECT_NEAR(desk.drawn(1).centre().y, 35, 0.01);
    EXPECT_FALSE(desk.motion.moving());
}

void expectNothingPassesThrough(const Desk& desk) {
    for (std::size_t number = 1; number <= 4; ++number) {
        const Rect disc = desk.drawn(number);
        for (std::size_t other = 1; other < number; ++other)
            ASSERT_FALSE(overlap(disc, desk.drawn(other))) << "discs " << number << " and " << other;
        for (const Peg peg : firstPegs(3))
            if (const Rect pole = desk.layout.pole(peg); overlap(disc, pole)) {
                ASSERT_NEAR(disc.centre().x, pole.centre().x, 1e-6) << "disc " << number;
            }
    }
}

TEST(Motion, DiscsNeverPassThroughPegsOrEachOther) {
    std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): a repeatable test
    Desk desk;
    for (int step = 0; step < 40'000 && !HasFatalFailure(); ++step) {
        const Point point{static_cast<double>(random() % 1400) - 60,
                          static_cast<double>(random() % 560) - 40};
        switch (random() % 24) {
        case 0: desk.send(desk.gestures.press(point, desk.layout)); break;
        case 1: desk.send(desk.gestures.release(point, desk.layout)); break;
        case 2: desk.send(desk.gestures.pick(pegAt(random() % 3))); break;
        case 3: desk.ask(desk.game().over() ? Intent(intent::Restart{}) : intent::Undo{}); break;
        case 4:
        case 5:
            desk.gestures.move(point, desk.layout);
            desk.send(std::nullopt);
            break;
        default: desk.motion.advance(Seconds(0.001 * static_cast<double>(random() % 20)));
        }
        expectNothingPassesThrough(desk);
    }
    desk.send(intent::Cancel{});
    desk.motion.advance(Seconds(10));
    EXPECT_EQ(desk.motion.spots(), restingSpots(desk.game().position));
}

TEST(Animation, FliesTheLastDiscAndThenThrowsConfetti) {
    Animation animation;
    animation.follow(test::position("CCA"), {});
    animation.follow(test::position("CCC"), {}, {event::Solved{}});
    std::set<double> places;
    for (; !animation.confetti() && animation.running(); animation.advance(Seconds(0.016)))
        places.insert(animation.motion().spots().front().across);
    EXPECT_GT(places.size(), 4U);
    EXPECT_EQ(animation.motion().spots().front(), spotOn(Peg::c, 2));
    EXPECT_TRUE(animation.confetti());
    animation.follow(test::position("AAA"), {});
    EXPECT_FALSE(animation.running());
}

TEST(Board, PreviewsALandingOrMarksARefusal) {
    const Layout layout({1280, 480}, 3, 3);
    const Board board{Rules(), test::position("AAB"), {Peg::c}, Held{discNumbered(2), Peg::a}};
    const auto boxes = [&](Peg aim, auto wanted) {
        return std::ranges::count_if(
            drawBoard(board, {restingSpots(board.position), aim}, layout, lightTheme),
            [&](const Shape& shape) {
                const auto* box = std::get_if<Box>(&shape);
                return box != nullptr && wanted(*box);
            });
    };
    const auto outline = [](const Box& box) { return box.pen.dashed; };
    const auto cross = [](const Box& box) { return box.fill.colours == std::vector{lightTheme.refusal}; };
    EXPECT_EQ(boxes(Peg::c, outline), 1);
    EXPECT_EQ(boxes(Peg::c, cross), 0);
    EXPECT_EQ(boxes(Peg::b, outline), 0);
    EXPECT_EQ(boxes(Peg::b, cross), 1);
}

} // namespace
} // namespace hanoi::scene
