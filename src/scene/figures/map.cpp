#include "scene/figures/map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <set>

#include "words/figures.hpp"

#include "rules/map_dot.hpp"

namespace hanoi::scene {

namespace {

constexpr std::size_t corners = 3;
constexpr double heightPerSide = std::numbers::sqrt3 / 2;

/// Each is drawn once, in whichever direction and however often it is taken.
using Roads = std::set<std::pair<Position, Position>>;

std::vector<Position> allPositions(std::size_t discs) {
    std::vector<Position> all{Position::tower(discs, Peg::a)};
    for (std::size_t number = 1; number <= discs; ++number)
        for (Position position : std::vector(all))
            for (const Peg peg : {Peg::b, Peg::c}) {
                position.place(discNumbered(number), peg);
                all.push_back(position);
            }
    return all;
}

void drawRoads(Figure& figure, const Roads& roads, const Rect& frame, Pen pen) {
    for (const auto& [from, to] : roads)
        figure.scene.emplace_back(Path{{placeOnMap(from, frame), placeOnMap(to, frame)}, pen});
}

/// Labels the corners, and gives the room that is left for the triangle.
Rect frameMap(Figure& figure) {
    const double u = figure.unit;
    const Rect area = figure.area;
    const double tallest = (area.height - 32 * u) / heightPerSide;
    const bool roomy = area.width >= tallest + 160 * u;
    const double side = std::min(tallest, area.width - 48 * u);
    const Rect frame = Rect::around(area.centre(), {side, side * heightPerSide});
    for (const Peg peg : firstPegs(corners)) {
        const Point corner = placeOnMap(Position::tower(1, peg), frame);
        const double width = (roomy ? 66 : 11) * u;
        const bool onTheLeft = peg == Peg::a;
        figure.write(roomy ? words::allOn(peg) : std::string{letterOf(peg)},
                     {corner.x + (onTheLeft ? -12 * u - width : 12 * u), corner.y - 8 * u, width, 16 * u}, 14,
                     figure.theme.softText, true, onTheLeft ? Align::right : Align::left);
    }
    return frame;
}

} // namespace

bool hasMap(const Rules& rules, std::size_t discs) {
    return rules.pegCount() == corners && discs <= limits::mapDiscs;
}

Point placeOnMap(const Position& position, const Rect& frame) {
    const MapDot dot = dotOf(position);
    const auto row = static_cast<double>(dot.row);
    const double steps = std::exp2(position.discs()) - 1;
    const double across = static_cast<double>(dot.place) + (steps - row) / 2;
    return {frame.x + frame.width * across / steps, frame.y + frame.height * row / steps};
}

void drawMap(Figure& figure, const Rules& rules, std::span<const Position> path) {
    const Theme& theme = figure.theme;
    const double u = figure.unit;
    const Rect whole = figure.area;
    if (whole.width >= 220 * u)
        figure.heading(words::figure::map);
    if (whole.width >= 460 * u) // the tip passes the heading
        figure.area = whole;
    const Rect frame = frameMap(figure);
    const std::size_t discs = path.front().discs();
    const double step = frame.width / (std::exp2(discs) - 1);
    const double radius = std::min(step * 0.2, 4.5 * u);
    const std::vector<Position> positions = allPositions(discs);

    Roads all;
    for (const Position& position : positions)
        for (const DiscMove& legal : rules.legalMoves(position))
            all.emplace(std::minmax(position, rules.apply(position, legal.move).value()));
    drawRoads(figure, all, frame, {blend(theme.line, theme.softText, 0.35), std::min(1.5 * u, step / 5)});
    for (const Position& position : positions)
        figure.dot(placeOnMap(position, frame), radius, blend(theme.line, theme.softText, 0.7));

    Roads taken;
    for (std::size_t move = 1; move < path.size(); ++move)
        taken.emplace(std::minmax(path[move - 1], path[move]));
    drawRoads(figure, taken, frame, {theme.accent, std::min(3.5 * u, step / 2)});
    for (const Position& position : std::set(path.begin(), path.end()))
        figure.dot(placeOnMap(position, frame), radius * 1.15, theme.accent);
    const double marker = std::clamp(step / 2, 4.5 * u, 8 * u);
    figure.dot(placeOnMap(path.back(), frame), marker, theme.text);
    figure.dot(placeOnMap(path.back(), frame), marker * 0.7, discColour(1, discs));
}

} // namespace hanoi::scene
