#include <algorithm>

#include <gtest/gtest.h>

#include "scene/figures/chart.hpp"
#include "scene/figures/miniature.hpp"
#include "scene/figures/stage.hpp"
#include "support/values.hpp"

namespace hanoi::scene {
namespace {

/// WCAG's level AA, for text and for graphics.
constexpr double forText = 4.5;
constexpr double forMarks = 3;

class Contrast : public testing::TestWithParam<Theme> {
protected:
    /// What the boxes before a label have painted under its middle.
    static Colour groundOf(const Scene& scene, const Shape& label, Colour ground) {
        const Point at = std::get<Label>(label).at;
        for (const Shape* shape = scene.data(); shape != &label; ++shape) {
            const auto* box = std::get_if<Box>(shape);
            if (box == nullptr || box->fill.colours.empty() || !box->rect.contains(at))
                continue;
            const Colour fill = box->fill.colours[box->fill.colours.size() / 2];
            ground = blend(ground, faded(fill, 1), fill.alpha / 255.0);
        }
        return ground;
    }

    static void expectLegible(const Scene& scene) {
        const Theme& theme = GetParam();
        for (const Colour page : {theme.backgroundTop, theme.backgroundBottom, theme.card})
            for (const Shape& shape : scene)
                if (const auto* label = std::get_if<Label>(&shape)) {
                    ASSERT_GE(contrast(label->colour, groundOf(scene, shape, page)), forText) << label->text;
                }
    }

    static Scene drawn(const Board& board, std::optional<Peg> aim = {}) {
        return drawBoard(board, {restingSpots(board.position), aim}, layoutOf(board, {1280, 900}),
                         GetParam());
    }
};

/// Widgets take their colours from these roles and no others.
TEST_P(Contrast, OfEveryInkOnEveryGround) {
    const Theme& theme = GetParam();
    for (const Colour ground : {theme.backgroundTop, theme.backgroundBottom, theme.card, theme.accentTint})
        for (const Colour ink : {theme.text, theme.softText, theme.accent, theme.refusal})
            EXPECT_GE(contrast(ink, ground), forText);
    for (const Colour ground : {theme.accent, theme.refusal, theme.text})
        EXPECT_GE(contrast(theme.onAccent, ground), forText);
    EXPECT_GE(contrast(theme.text, theme.line), forText);
}

TEST_P(Contrast, OfTheNumbersOnEveryTowerAlsoUnderAHint) {
    for (std::size_t discs = 1; discs <= limits::playableDiscs; ++discs) {
        SCOPED_TRACE(discs);
        Board board{Rules(), Position::tower(discs, Peg::a), {Peg::c}};
        expectLegible(drawn(board));
        board.marks.discs = {Disc::smallest};
        expectLegible(drawn(board));
    }
}

TEST_P(Contrast, OfAHintsNoteInEveryColumn) {
    for (const Peg aim : firstPegs(3))
        expectLegible(drawn({Rules(),
                             test::position("AAB"),
                             {Peg::c},
                             Held{discNumbered(2), Peg::a},
                             {.notes = {{aim, "note"}}}},
                            aim));
}

TEST_P(Contrast, OfEveryPictureInTheLesson) {
    for (const lesson::Chapter& chapter : lesson::chapters())
        for (const lesson::Step& step : chapter.steps) {
            SCOPED_TRACE(step.id);
            lesson::Exercise exercise(step);
            for (std::size_t round = 0; step.stage && round < 8; ++round) {
                const lesson::StageView view = exercise.view({}).value();
                expectLegible(drawn(boardOf(view)));
                expectLegible(drawCompanion(view, {690, 250}, 1, GetParam()));
                exercise.skipTask();
                exercise.seekFilm(std::size_t{1} << round);
            }
        }
}

TEST_P(Contrast, OfMiniaturesAndCharts) {
    expectLegible(drawMiniature(Rules(), test::position("ABC"), {0, 0, 160, 76}, GetParam()));
    expectLegible(
        Chart(Review{.replay = {Puzzle::standard(1)}, .distances = {1}}).draw({600, 200}, 1, 0, GetParam()));
}

/// Contrast is a matter of lightness alone, so it survives in grey.
TEST_P(Contrast, OfTheGoalsBadgeWhichNoOtherPegHas) {
    for (const Size size : {Size{1280, 480}, Size{480, 180}}) {
        const Board board{Rules(RuleSet::classic, 6), test::position("AAA"), {Peg::c}};
        const Layout layout = layoutOf(board, size);
        Scene scene = drawBoard(board, {restingSpots(board.position)}, layout, GetParam());
        for (const Peg peg : board.rules.pegs()) {
            scene.emplace_back(Label{.at = layout.label(peg)});
            const Colour page = GetParam().backgroundBottom;
            EXPECT_EQ(contrast(groundOf(scene, scene.back(), page), page) >= forMarks, peg == Peg::c);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Themes, Contrast, testing::Values(lightTheme, darkTheme));

} // namespace
} // namespace hanoi::scene
