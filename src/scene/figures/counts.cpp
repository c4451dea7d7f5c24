#include "scene/figures/counts.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "words/figures.hpp"
#include "words/numbers.hpp"

namespace hanoi::scene {

namespace {

/// Parking, the rest and fetching, one above the other. Gives the top of the bar.
double drawSplitBar(Figure& figure, const lesson::Split& split, const Rect& room, double longest) {
    const Theme& theme = figure.theme;
    const Colour colour = split.best ? theme.accent : theme.softText;
    const Colour pale = blend(colour, theme.card, 0.45);
    double y = room.bottom();
    for (const auto& [moves, shade] :
         {std::pair(split.parking, pale), std::pair(split.rest, colour), std::pair(split.parking, pale)}) {
        const double height = room.height * moves.toDouble() / longest;
        y -= height;
        figure.panel({room.x, y, room.width, height}, shade, 2);
    }
    return y;
}

} // namespace

void drawTable(Figure& figure, std::span<const std::optional<Count>> table) {
    figure.heading(words::figure::table);
    const Theme& theme = figure.theme;
    const double u = figure.unit;
    const Rect area{figure.area.x, figure.area.y, figure.area.width, std::min(figure.area.height, 120 * u)};
    const Rect names{area.x, area.y, std::clamp(area.width / 9, 46 * u, 70 * u), area.height};
    const Rect cells{names.right(), area.y, area.width - names.width, area.height};
    figure.write(words::figure::discs, bandOf(names, 0, 0.36), 14, theme.softText, false, Align::left);
    figure.write(words::figure::moves, bandOf(names, 0.36, 1), 14, theme.softText, false, Align::left);
    const auto asked = static_cast<std::size_t>(
        std::ranges::find_if(table, [](const auto& moves) { return !moves; }) - table.begin());
    for (std::size_t row = 0; row < table.size(); ++row) {
        const Rect column = columnOf(cells, row, table.size());
        const Rect cell = bandOf(column, 0.36, 1).grown(-column.width * 0.04);
        const auto& moves = table[row];
        const Colour waiting = row == asked ? theme.accent : theme.softText;
        figure.write(std::to_string(row + 1), bandOf(column, 0, 0.36), 17, waiting, true);
        figure.tile(cell, row == asked);
        figure.write(moves ? words::grouped(*moves) : words::figure::hidden, cell.grown(-3 * u), 26,
                     moves ? theme.text : waiting, true);
    }
}

void drawCounter(Figure& figure, std::size_t move, std::size_t discs) {
    figure.heading(words::figure::binary);
    const Theme& theme = figure.theme;
    const double u = figure.unit;
    const std::size_t digits = std::min<std::size_t>(discs, std::numeric_limits<std::size_t>::digits);
    const Rect area =
        Rect::around(figure.area.centre(), {figure.area.width, std::min(figure.area.height, 160 * u)});
    const Rect counter = Rect::around(
        area.centre(), {std::min(area.width, 88 * u * static_cast<double>(digits)), area.height});
    for (std::size_t bit = 0; bit < digits; ++bit) {
        const Rect slot = columnOf(counter, digits - 1 - bit, digits);
        const Rect column = Rect::around(slot.centre(), {slot.width * 0.88, slot.height});
        const bool set = ((move >> bit) & 1U) != 0;
        const bool lit = std::cmp_equal(std::countr_zero(move), bit);
        const Colour plain = set ? theme.text : theme.softText;
        const Rect digit = bandOf(column, 0, 0.46);
        const Rect disc = bandOf(column, 0.54, 0.73);
        const Colour colour = blend(discColour(bit + 1, discs), theme.card, lit ? 0 : 0.7);
        figure.tile(digit, lit);
        figure.write(set ? "1" : "0", digit, 32, lit ? theme.accent : plain, set);
        if (lit)
            figure.scene.emplace_back(
                Path{{{digit.centre().x, digit.bottom()}, disc.centre()}, {theme.accent, 2 * u}});
        figure.panel(disc, colour, 20);
        figure.write(words::discName(discNumbered(bit + 1)), disc.grown(-disc.width * 0.04), 13,
                     lit ? inkOn(colour) : theme.text, lit);
    }
    figure.write(words::counted(move), bandOf(area, 0.8, 1), 16, theme.text);
}

void drawTemple(Figure& figure, const lesson::Temple& temple) {
    figure.heading(words::figure::temple);
    const Theme& theme = figure.theme;
    const double u = figure.unit;
    const auto facts = words::facts(temple);
    const double height = std::min(40 * u, figure.area.height / static_cast<double>(facts.size()));
    const double names = 104 * u;
    Rect row{figure.area.x, figure.area.y, figure.area.width, height};
    for (const auto& fact : facts) {
        const bool last = &fact == &facts.back();
        figure.write(fact.name, {row.x, row.y, names - 8 * u, height}, 15, theme.softText, false,
                     Align::left);
        figure.write(fact.value, {row.x + names, row.y, row.width - names, height},
                     std::min(20.0, height / u * 0.56), last ? theme.accent : theme.text, true, Align::right);
        if (!last)
            figure.panel({row.x, row.bottom(), row.width, u}, theme.line, 0);
        row.y += height;
    }
}

void drawSplits(Figure& figure, std::span<const lesson::Split> splits) {
    figure.heading(words::figure::splits);
    const Theme& theme = figure.theme;
    const double u = figure.unit;
    const Rect area = figure.area;
    const double line = 20 * u;
    const double names = 48 * u;
    const double floor = area.bottom() - line - 2 * u;
    figure.write(words::figure::parked, {area.x, area.bottom() - line, names, line}, 13, theme.softText,
                 false, Align::left);
    figure.panel({area.x + names, floor, area.width - names, u}, theme.line, 0);
    double longest = 1;
    for (const lesson::Split& split : splits)
        longest = std::max(longest, split.tried ? split.moves().toDouble() : 0);
    for (const lesson::Split& split : splits) {
        const Rect column =
            columnOf({area.x + names, area.y, area.width - names, line}, split.parked - 1, splits.size());
        const auto at = [&](double y) { return Rect{column.x, y, column.width, line}; };
        const bool found = split.tried && split.best;
        const double width = std::min(56 * u, column.width * 0.72);
        const double reach = floor - area.y - 2 * line;
        const Rect room{column.centre().x - width / 2, floor - reach, width, reach};
        figure.write(std::to_string(split.parked), at(area.bottom() - line), 14,
                     found ? theme.accent : theme.softText, true);
        if (!split.tried) {
            const Rect empty{room.x, floor - 38 * u, width, 34 * u};
            figure.tile(empty, false);
            figure.write(words::figure::hidden, empty, 16, theme.softText, true);
            continue;
        }
        const double top = drawSplitBar(figure, split, room, longest);
        figure.write(words::grouped(split.moves()), at(top - line), 15, found ? theme.accent : theme.text,
                     true);
        if (found)
            figure.write(words::figure::best, at(top - 1.85 * line), 13, theme.accent, true);
    }
}

} // namespace hanoi::scene
