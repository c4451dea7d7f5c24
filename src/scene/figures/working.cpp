#include "scene/figures/working.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "words/figures.hpp"

namespace hanoi::scene {

namespace {

constexpr double workedLineHeight = 38;
constexpr double dominoesHeight = 92;

/// A formula is set glyph by glyph, so that its scripts sit close to their bases in any typeface.
struct SetGlyph {
    std::string text;
    double width; ///< this and the rest in sizes of the type
    double size;
    double drop;
};

double glyphWidth(std::string_view glyph) {
    if (glyph == " " || glyph == "(" || glyph == ")")
        return 0.36;
    if (glyph == "…")
        return 1;
    return glyph.size() == 1 && (text::isDigit(glyph[0]) || glyph[0] >= 'a') ? 0.62 : 0.76;
}

std::vector<SetGlyph> glyphsOf(const lesson::Prose& formula) {
    std::vector<SetGlyph> glyphs;
    for (const lesson::Span& span : formula) {
        const bool level = span.script == lesson::Script::level;
        const double size = level ? 1 : 0.7;
        const double drop = span.script == lesson::Script::raised ? -0.38 : 0.32;
        const std::string signs = lesson::withProperSigns(span.text);
        for (const std::string_view glyph : text::characters(signs))
            glyphs.push_back({std::string(glyph), glyphWidth(glyph) * size, size, level ? 0 : drop});
    }
    return glyphs;
}

double formulaWidth(const lesson::Prose& formula) {
    double width = 0;
    for (const SetGlyph& glyph : glyphsOf(formula))
        width += glyph.width;
    return width;
}

void setFormula(Figure& figure, const lesson::Prose& formula, Point start, double size) {
    for (const SetGlyph& glyph : glyphsOf(formula)) {
        const Point at{start.x + glyph.width * size / 2, start.y + glyph.drop * size};
        const bool asked = glyph.text == words::figure::hidden;
        if (glyph.text != " ")
            figure.scene.emplace_back(Label{glyph.text, at, glyph.size * size,
                                            asked ? figure.theme.accent : figure.theme.text, Align::centre,
                                            asked});
        start.x += glyph.width * size;
    }
}

/// It turns about its lower right corner.
void drawDomino(Figure& figure, const lesson::Domino& domino, Point foot, double height) {
    const Theme& theme = figure.theme;
    const double angle = domino.fallen ? 0.66 : 0; // it leans on the next one
    const double thick = height * 0.24;
    const auto at = [&](double back, double up) {
        return Point{foot.x - back * std::cos(angle) + up * std::sin(angle),
                     foot.y - back * std::sin(angle) - up * std::cos(angle)};
    };
    const bool solid = domino.fallen && !domino.supposed;
    const Colour edge = domino.fallen ? theme.accent : theme.softText;
    const Colour pale = domino.fallen ? theme.accentTint : theme.line;
    figure.scene.emplace_back(Path{{at(0, 0), at(thick, 0), at(thick, height), at(0, height), at(0, 0)},
                                   {edge, 1.5 * figure.unit, domino.supposed},
                                   {{solid ? theme.accent : pale}}});
    for (const double up : {0.25, 0.75})
        figure.dot(at(thick / 2, height * up), thick / 6, solid ? theme.onAccent : edge);
}

void drawDominoes(Figure& figure, lesson::Dominoes dominoes, const Rect& room) {
    const Theme& theme = figure.theme;
    const auto row = lesson::rowOf(dominoes);
    const double height = std::min(room.height * 0.6, room.width / static_cast<double>(row.size()) * 1.15);
    const Rect all =
        Rect::around(room.centre(), {height / 1.15 * static_cast<double>(row.size()), room.height});
    const double floor = room.y + room.height * 0.64;
    figure.panel({all.x, floor, all.width, figure.unit}, theme.line, 0);
    for (std::size_t place = 0; place < row.size(); ++place) {
        const lesson::Domino& domino = row.at(place);
        const Rect column = columnOf(all, place, row.size());
        if (!domino.name.empty())
            drawDomino(figure, domino, {column.centre().x + height * 0.12, floor}, height);
        figure.write(domino.name.empty() ? "…" : domino.name, bandOf(column, 0.68, 0.92), 15,
                     domino.fallen ? theme.accent : theme.softText, true);
    }
}

} // namespace

double workingHeight(const lesson::Working& working) {
    return 28 + workedLineHeight * static_cast<double>(working.lines.size()) +
           (working.dominoes.empty() ? 0 : dominoesHeight);
}

void drawWorking(Figure& figure, const lesson::WorkingView& working, std::size_t lines) {
    figure.heading(words::figure::working);
    const Rect area = figure.area;
    const double above = working.dominoes ? dominoesHeight : 0;
    const double scale =
        std::min(figure.unit, area.height / (above + workedLineHeight * static_cast<double>(lines)));
    if (working.dominoes)
        drawDominoes(figure, *working.dominoes, {area.x, area.y, area.width, above * scale});
    // Most lines are no wider than these, so that a new one seldom shifts the others.
    double left = 2.6;
    double right = 10;
    for (const lesson::WorkedLine& line : working.lines) {
        left = std::max(left, formulaWidth(line.left));
        right = std::max(right, formulaWidth(line.right));
    }
    const double size = std::min(22 * scale, area.width / (left + right + 1));
    const double column = area.centre().x + (left - right) * size / 2;
    Rect row{area.x, area.y + above * scale, area.width, workedLineHeight * scale};
    for (const lesson::WorkedLine& line : working.lines) {
        if (line.open)
            figure.panel(row, figure.theme.accentTint);
        setFormula(figure, line.left, {column - formulaWidth(line.left) * size, row.centre().y}, size);
        setFormula(figure, line.right, {column, row.centre().y}, size);
        row.y += row.height;
    }
}

} // namespace hanoi::scene
