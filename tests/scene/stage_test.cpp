#include "scene/figures/stage.hpp"

#include <cmath>
#include <numbers>

#include <gmock/gmock.h>

#include "core/overloaded.hpp"
#include "scene/figures/map.hpp"
#include "support/pseudo_language.hpp"
#include "support/values.hpp"

namespace hanoi::scene {
namespace {

using lesson::Companion;
using lesson::Stage;
using testing::Contains;
using testing::IsSupersetOf;

lesson::StageView viewOf(const Stage& stage) {
    const lesson::Step step{.stage = stage};
    return lesson::Exercise(step).view({}).value();
}

std::vector<lesson::StageView> everyKindOfView() {
    const Puzzle five = Puzzle::standard(5);
    std::vector views{
        viewOf({.puzzle = Puzzle::standard(4), .companion = Companion::calls, .depth = 1}),
        viewOf({.puzzle = five, .companion = Companion::calls, .after = 17, .depth = 4}),
        viewOf({.puzzle = five, .companion = Companion::terms, .after = 20, .depth = 1}),
        viewOf({.companion = Companion::table, .rows = 7, .known = 4}),
        viewOf({.puzzle = five, .companion = Companion::binary, .after = 12}),
        viewOf({.companion = Companion::map, .after = 4}),
        viewOf({.puzzle = five, .companion = Companion::map, .after = 20}),
        viewOf({.puzzle = Puzzle::standard(64), .companion = Companion::temple}),
        viewOf({.puzzle = Puzzle::standard(8, Rules(RuleSet::classic, 4)), .companion = Companion::splits})};
    for (lesson::Split& split : views.back().splits)
        split.tried = split.parked % 3 != 0;
    views.push_back(
        viewOf({.companion = Companion::working,
                .working = {{"1 = 1 + 2 + ... + 2^{3-1}", "= [2^3]"}, {lesson::Dominoes::next}}}));
    return views;
}

std::vector<Point> extremesOf(const Shape& shape) {
    const auto cornersOf = [](const Rect& rect) {
        return std::vector<Point>{{rect.x, rect.y}, {rect.right(), rect.bottom()}};
    };
    return std::visit(Overloaded{[&](const Box& box) { return cornersOf(box.rect.grown(box.pen.width / 2)); },
                                 [](const Path& path) { return path.points; },
                                 [&](const Label& label) {
                                     const double width = textWidth(label.text, label.size);
                                     return cornersOf({label.at.x - width * static_cast<int>(label.align) / 2,
                                                       label.at.y - label.size / 2, width, label.size});
                                 }},
                      shape);
}

void expectInside(const Scene& scene, Size size) {
    EXPECT_FALSE(scene.empty());
    for (const Shape& shape : scene)
        for (const Point point : extremesOf(shape))
            ASSERT_TRUE(Rect(0, 0, size.width, size.height).grown(0.01).contains(point))
                << point.x << ", " << point.y << " in " << size.width << " x " << size.height;
}

std::vector<std::string> textsOf(const Scene& scene) {
    std::vector<std::string> texts;
    for (const Shape& shape : scene)
        if (const auto* label = std::get_if<Label>(&shape))
            texts.push_back(label->text);
    return texts;
}

std::vector<std::string> companionTexts(std::size_t kind, Size size = {690, 250}) {
    return textsOf(drawCompanion(everyKindOfView().at(kind), size, 1, darkTheme));
}

TEST(Companions, StayInsideAnySize) {
    for (const auto& view : everyKindOfView())
        for (const Size size : {Size{690, 250}, {300, 110}, {90, 400}, {1800, 40}, {1400, 900}})
            for (const double unit : {1.0, 2.0})
                expectInside(drawCompanion(view, size, unit, lightTheme), size);
}

TEST(Companions, TakeEveryLabelFromTheCatalogue) {
    const test::PseudoLanguage pseudo;
    for (const auto& view : everyKindOfView())
        for (const std::string& label : textsOf(drawCompanion(view, {690, 250}, 1, darkTheme)))
            EXPECT_THAT(test::untranslated(label), testing::IsEmpty());
}

TEST(Companions, CallsWithLittleRoomKeepTheCurrentOneAndItsParents) {
    EXPECT_THAT(companionTexts(1, {300, 110}),
                testing::ElementsAre("move 5 discs from A to C via B", "move 4 discs from B to C via A",
                                     "move 3 discs from B to A via C", "move 2 discs from B to C via A",
                                     "move disc 2 from B to C"));
}

TEST(Companions, ShowTheNumbersOfTheMoment) {
    EXPECT_THAT(companionTexts(2), IsSupersetOf({"20 of 31", "15 of 15", "1 of 1", "4 of 15"}));
    EXPECT_THAT(companionTexts(3), testing::AllOf(Contains("15"), Contains("?").Times(3)));
    EXPECT_THAT(companionTexts(4), Contains("Move 12 has moved disc 3."));
    EXPECT_THAT(companionTexts(7), Contains("18,446,744,073,709,551,615"));
    EXPECT_THAT(companionTexts(8), IsSupersetOf({"129", "33", "best", "?"}));
}

TEST(Map, NeighboursAreExactlyTheLegalMoves) {
    std::vector<std::string> written{""};
    for (std::size_t discs = 1; discs <= limits::mapDiscs; ++discs) {
        std::vector<Position> positions;
        for (const std::string& larger : std::exchange(written, {}))
            for (const char peg : {'A', 'B', 'C'})
                positions.push_back(test::position(written.emplace_back(larger + peg)));
        const double side = std::exp2(discs) - 1;
        const Rect frame{0, 0, side, side * std::numbers::sqrt3 / 2};
        for (const Position& from : positions) {
            const Point here = placeOnMap(from, frame);
            std::vector<Position> expected{from};
            for (const DiscMove& legal : Rules().legalMoves(from))
                expected.push_back(Rules().apply(from, legal.move).value());
            std::vector<Position> near;
            std::ranges::copy_if(positions, std::back_inserter(near), [&](const Position& to) {
                const Point there = placeOnMap(to, frame);
                return std::hypot(here.x - there.x, here.y - there.y) < 1.01;
            });
            ASSERT_THAT(near, testing::UnorderedElementsAreArray(expected));
        }
    }
}

TEST(Block, IsDrawnWholeAndClearsThePegsInView) {
    const Size size{750, 370};
    for (std::size_t discs = 2; discs <= 8; ++discs) {
        const Board board = boardOf(viewOf(
            {.puzzle = Puzzle::standard(discs), .mode = Stage::Mode::play, .depth = 1, .block = true}));
        const Layout layout = layoutOf(board, size);
        const Spot lifted = spotOn(Peg::b, clearHeight(2));
        const Rect block = layout.disc(Disc::smallest, lifted);
        EXPECT_LT(block.bottom(), layout.pole(Peg::b).y);
        EXPECT_NEAR(layout.spotAt(Disc::smallest, block.centre()).up, lifted.up, 1e-9);
        const Scene scene = drawBoard(board, {{lifted, spotOn(Peg::a, 0)}}, layout, darkTheme);
        expectInside(scene, size);
        EXPECT_THAT(textsOf(scene),
                    IsSupersetOf(std::vector<std::string>{"1", std::to_string(discs), "auxiliary"}));
    }
}

} // namespace
} // namespace hanoi::scene
