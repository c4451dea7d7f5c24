#include "scene/figures/recursion.hpp"

#include <algorithm>

#include "words/figures.hpp"
#include "words/lesson.hpp"

namespace hanoi::scene {

namespace {

using lesson::Call;

/// Drops the outer steps first, then the outer parents.
std::vector<Call> callsThatFit(std::vector<Call> rows, std::size_t most) {
    const auto worth = [](const Call& call) {
        return std::tuple(call.current, call.open, call.level, call.made < call.moves);
    };
    while (rows.size() > most)
        rows.erase(std::ranges::min_element(rows, {}, worth));
    return rows;
}

void drawCallSign(Figure& figure, const Call& call, Point at, Colour colour) {
    const double r = 4 * figure.unit;
    const auto [x, y] = at;
    if (call.made == call.moves)
        figure.scene.emplace_back(
            Path{{{x - r, y}, {x - r / 4, y + r * 0.8}, {x + r * 1.2, y - r}}, {figure.theme.accent, r / 2}});
    else if (call.open)
        figure.scene.emplace_back(Path{{{x - r, y - r}, {x + r, y - r}, {x, y + r}}, {}, {{colour}}});
    else if (call.tower)
        figure.scene.emplace_back(Path{{{x - r, y - r}, {x + r, y}, {x - r, y + r}}, {}, {{colour}}});
}

void drawCall(Figure& figure, const Call& call, const Rect& row) {
    const Theme& theme = figure.theme;
    const double u = figure.unit;
    const bool wide = row.width >= 460 * u;
    const Colour colour = call.current || call.open ? theme.text : theme.softText;
    if (call.current)
        figure.panel(bandOf(row, 0.04, 0.96), theme.accentTint);
    drawCallSign(figure, call, {row.x + (wide ? 17 : 11) * u, row.centre().y}, colour);
    const double left = (wide ? 31 : 22) * u;
    const double right = (wide ? 140 : 4) * u;
    figure.write(words::describe(call), {row.x + left, row.y, row.width - left - right, row.height},
                 row.height >= 28 * u ? 16 : 14, colour, call.current, Align::left);
    if (wide)
        figure.write(words::progress(call), {row.right() - right, row.y, right - 14 * u, row.height}, 14,
                     theme.softText, false, Align::right);
}

void drawSymbol(Figure& figure, const words::figure::Term& term, const Rect& room, Colour colour) {
    const double size = std::min({30 * figure.unit, room.height * 0.7, room.width * 0.42});
    const double whole = textWidth(term.symbol, size) + textWidth(term.subscript, size * 0.6);
    const Point joint{room.centre().x - whole / 2 + textWidth(term.symbol, size), room.centre().y};
    figure.scene.emplace_back(Label{std::string(term.symbol), joint, size, colour, Align::right});
    if (!term.subscript.empty())
        figure.scene.emplace_back(Label{
            std::string(term.subscript), {joint.x, joint.y + size * 0.32}, size * 0.6, colour, Align::left});
}

void drawTerm(Figure& figure, std::size_t step, const Call& call, const Rect& tile) {
    const Theme& theme = figure.theme;
    const double u = figure.unit;
    const auto& term = words::figure::recurrence.at(step);
    const bool lit = step > 0 && (call.current || call.open);
    const bool roomy = tile.height >= 125 * u && tile.width >= 90 * u;
    const Rect inside = Rect::around(tile.centre(), {tile.width * 0.88, tile.height});
    figure.tile(tile, lit);
    drawSymbol(figure, term, bandOf(inside, 0.04, 0.38), lit ? theme.accent : theme.text);
    figure.write(roomy ? std::string(term.meaning) : words::stepOf(0, call.move), bandOf(inside, 0.4, 0.55),
                 14, theme.text);
    if (roomy)
        figure.write(words::stepOf(step, call.move), bandOf(inside, 0.55, 0.68), 13, theme.softText);
    Rect bar = Rect::around(bandOf(inside, roomy ? 0.7 : 0.6, 0.78).centre(), {inside.width * 0.9, 4 * u});
    figure.panel(bar, theme.line);
    bar.width *= static_cast<double>(call.made) / static_cast<double>(call.moves);
    figure.panel(bar, theme.accent);
    figure.write(words::madeOf(call), bandOf(inside, 0.78, 0.96), 14,
                 call.made > 0 ? theme.accent : theme.softText, true);
}

} // namespace

void drawTerms(Figure& figure, const lesson::CallTree& calls) {
    figure.heading(words::figure::terms);
    const auto& terms = words::figure::recurrence;
    const double gap = figure.area.width * 0.055;
    const Rect area{figure.area.x - gap, figure.area.y, figure.area.width + gap,
                    std::min(figure.area.height, 150 * figure.unit)};
    std::size_t step = 0;
    for (const Call& call : calls.rows) {
        if (call.level > 1)
            continue;
        const Rect column = columnOf(area, step, terms.size());
        figure.write(terms.at(step).sign, bandOf({column.x, column.y, gap, column.height}, 0.04, 0.38), 26,
                     figure.theme.softText, true);
        drawTerm(figure, step++, call, {column.x + gap, column.y, column.width - gap, column.height});
    }
}

void drawCalls(Figure& figure, const lesson::CallTree& calls) {
    figure.heading(words::figure::calls);
    const Rect area = figure.area;
    const double u = figure.unit;
    const auto rows = callsThatFit(calls.rows, static_cast<std::size_t>(area.height / (21 * u)));
    const double height = std::min(callRowHeight * u, area.height / static_cast<double>(rows.size()));
    const double step = area.width * 0.035;
    // The call that gives the pegs their labels is outlined.
    const auto current = std::ranges::find_if(rows, &Call::current);
    const std::size_t labelled = current != rows.end() ? current->level - 1 : 0;
    double y = area.y;
    for (const Call& call : rows) {
        const double indent = std::min(area.width / 3, step * static_cast<double>(call.level));
        const Rect row{area.x + indent, y, area.width - indent, height};
        if (call.open && call.level == labelled)
            figure.tile(row, false);
        drawCall(figure, call, row);
        y += height;
    }
}

} // namespace hanoi::scene
