#include "scene/board/directions.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hanoi::scene {

namespace {

/// A negative length points left.
Path arrowHead(Point tip, double length, const Pen& pen) {
    const double spread = std::abs(length) * 0.8;
    return {{{tip.x - length, tip.y - spread}, tip, {tip.x - length, tip.y + spread}}, pen};
}

/// Half a circle, clockwise from `angle`.
void addTurn(Path& path, Point centre, double radius, double angle) {
    constexpr int steps = 10;
    for (int step = 0; step <= steps; ++step) {
        const double at = angle + std::numbers::pi * step / steps;
        path.points.push_back({centre.x + radius * std::cos(at), centre.y + radius * std::sin(at)});
    }
}

} // namespace

void drawDirections(Scene& scene, const Rules& rules, std::span<const Rect> labels, double unit,
                    Colour colour) {
    if (rules.set() == RuleSet::classic)
        return;
    const Pen pen{colour, std::max(1.4, 2.2 * unit)};
    const double head = std::max(3.5, 7 * unit);
    const double y = labels.front().centre().y;
    for (std::size_t right = 1; right < labels.size(); ++right) {
        const double gap = labels[right].x - labels[right - 1].right();
        const double reach = std::max(head, gap * 0.36);
        const Point from{labels[right].x - gap / 2 - reach, y};
        const Point to{from.x + 2 * reach, y};
        scene.emplace_back(Path{{from, to}, pen});
        if (rules.allows({pegAt(right - 1), pegAt(right)}))
            scene.emplace_back(arrowHead(to, head, pen));
        if (rules.allows({pegAt(right), pegAt(right - 1)}))
            scene.emplace_back(arrowHead(from, -head, pen));
    }
    if (!rules.allows({rules.lastPeg(), Peg::a}))
        return;

    // The way from the last peg to the first runs back under the row.
    const double radius = 14 * unit;
    const Point start{labels.back().right() + 5 * unit, y};
    const Point tip{labels.front().x - 5 * unit, y};
    Path back{{start}, pen};
    addTurn(back, {start.x + 4 * unit, y + radius}, radius, -std::numbers::pi / 2);
    addTurn(back, {tip.x - 2 * head, y + radius}, radius, std::numbers::pi / 2);
    back.points.push_back(tip);
    scene.emplace_back(std::move(back));
    scene.emplace_back(arrowHead(tip, head, pen));
}

} // namespace hanoi::scene
