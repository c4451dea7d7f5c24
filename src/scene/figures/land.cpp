#include "scene/figures/land.hpp"

#include <algorithm>
#include <cmath>

#include "scene/figures/miniature.hpp"
#include "scene/figures/scenery.hpp"
#include "scene/figures/star.hpp"

namespace hanoi::scene {

namespace {

constexpr double horizon = 56;

/// Chaikin's cutting of corners. The ends stay.
std::vector<Point> smoothed(std::vector<Point> line) {
    for (int round = 0; round < 4; ++round) {
        std::vector<Point> cut{line.front()};
        for (std::size_t at = 1; at < line.size(); ++at)
            for (const double share : {0.25, 0.75})
                cut.push_back({std::lerp(line[at - 1].x, line[at].x, share),
                               std::lerp(line[at - 1].y, line[at].y, share)});
        cut.push_back(line.back());
        line = std::move(cut);
    }
    return line;
}

void drawGround(Scene& scene, std::size_t land, const LandLayout& layout, const Theme& theme) {
    const double unit = layout.unit;
    const auto edgeAt = [&](double x) {
        return (horizon + 7 * std::sin(x / unit / 70 + 2.0 * static_cast<double>(land))) * unit;
    };
    const Colour above = land == 0 ? theme.backgroundTop : groundOf(land - 1, theme);
    scene.emplace_back(Box{{0, 0, layout.width, layout.height}, 0, {{above}}});
    const auto sights = static_cast<std::size_t>(layout.width / (46 * unit));
    for (std::size_t sight = 0; sight < sights; ++sight) {
        // Unevenly, and yet the same at every drawing.
        const double chance = std::fmod(static_cast<double>(sight + 3 * land) * 0.618, 1.0);
        const double x = (static_cast<double>(sight) + 0.25 + chance / 2) * 46 * unit;
        if (chance > 0.2 && std::abs(x - layout.road.front().x) > 34 * unit)
            drawSight(scene, land, {x, edgeAt(x) + 3 * unit}, (26 + 20 * chance) * unit, sight, theme);
    }
    Path ground{{{layout.width, layout.height}, {0, layout.height}}, {}, {{groundOf(land, theme)}}};
    const int steps = static_cast<int>(layout.width / (12 * unit)) + 1;
    for (int step = 0; step <= steps; ++step)
        ground.points.push_back({layout.width * step / steps, edgeAt(layout.width * step / steps)});
    scene.emplace_back(std::move(ground));
}

void drawRoad(Scene& scene, const LandLayout& layout, const Theme& theme) {
    const std::vector<Point> road = smoothed(layout.road);
    const double width = layout.radius * 0.46;
    scene.emplace_back(Path{road, {blend(theme.card, theme.wood, 0.7), width + 4 * layout.unit}});
    scene.emplace_back(Path{road, {blend(theme.card, theme.wood, 0.2), width}});
    scene.emplace_back(Path{road, {theme.wood, 2 * layout.unit, true}});
}

void drawStop(Scene& scene, const app::StageTile& stage, Point centre, const LandLayout& layout,
              const Theme& theme) {
    const double r = layout.radius;
    const double unit = layout.unit;
    const auto disc = [&scene](Point at, double radius, Colour colour, Pen pen = {}) {
        scene.emplace_back(Box{Rect::around(at, {2 * radius, 2 * radius}), radius, {{colour}}, pen});
    };
    const bool suggested = stage.play.chosen;
    if (suggested) {
        disc(centre, r + 15 * unit, faded(theme.accent, 0.16));
        disc(centre, r + 8 * unit, faded(theme.accent, 0.3));
    }
    const Colour rim = stage.stars > 0 ? discColour(2, 2) : blend(theme.card, theme.wood, 0.7);
    disc({centre.x, centre.y + 4 * unit}, r + unit, faded(black, 0.16));
    disc(centre, r, theme.card,
         {suggested ? theme.accent : rim, (suggested || stage.stars > 0 ? 4 : 2) * unit});

    // A picture to build tells more of its stage than the start does.
    const Puzzle& puzzle = stage.puzzle;
    const Position& shown = puzzle.goalPegs().empty() ? puzzle.goals().front() : puzzle.start();
    const Rect room{centre.x - 0.85 * r, centre.y - 0.56 * r, 1.7 * r, 1.45 * r};
    for (Shape& shape : drawMiniature(Rules(RuleSet::classic, puzzle.rules().pegCount()), shown, room, theme))
        if (!std::holds_alternative<Label>(shape))
            scene.push_back(std::move(shape));

    const Point badge{centre.x - 0.78 * r, centre.y - 0.78 * r};
    disc(badge, 13 * unit, suggested ? theme.accent : theme.text);
    scene.emplace_back(Label{std::to_string(stage.number), badge, 13 * unit, theme.card});
    if (suggested) {
        const Point at{centre.x + 0.78 * r, badge.y};
        disc(at, 15 * unit, theme.accent, {theme.card, 2 * unit});
        scene.emplace_back(Path{
            {{at.x - 4 * unit, at.y - 7 * unit}, {at.x + 8 * unit, at.y}, {at.x - 4 * unit, at.y + 7 * unit}},
            {},
            {{theme.onAccent}}});
    }
    drawStars(scene, Rect::around({centre.x, centre.y + r}, {2 * r, 0.62 * r}), stage.stars, theme);
}

} // namespace

LandLayout layoutOfLand(const app::JourneyView& journey, std::size_t land, double width, double unit) {
    const bool wide = width >= 760 * unit;
    const std::size_t count = journey.lands.at(land).stages.size();
    const std::size_t inARow = wide ? count : (count + 1) / 2;
    const double span = std::min(width, (wide ? 1120 : 520) * unit);
    const double verge = (wide ? 64 : 32) * unit; // where the road goes down
    const double left = (width - span) / 2 + verge;
    const double right = width - left;
    const double sway = (wide ? 16 : 5) * unit;
    LandLayout layout{.width = width,
                      .unit = unit,
                      .radius = (wide ? 46 : 36) * unit,
                      .name = {left, (horizon + 10) * unit, right - left, 32 * unit}};

    // Two rows lead back to the side on which the road came in.
    bool rightwards = !wide || land % 2 == 0;
    const auto vergeX = [&](bool onTheLeft) { return onTheLeft ? left - verge / 2 : right + verge / 2; };
    double top = layout.name.bottom() + 12 * unit + sway;
    if (land > 0)
        layout.road = {{vergeX(rightwards), -20 * unit}, {vergeX(rightwards), 20 * unit}};
    for (std::size_t first = 0; first < count; first += inARow, rightwards = !rightwards) {
        const std::size_t here = std::min(inARow, count - first);
        const double cell = (right - left) / static_cast<double>(here);
        const double y = top + layout.radius;
        if (!layout.road.empty())
            layout.road.push_back({vergeX(rightwards), y});
        for (std::size_t place = 0; place < here; ++place) {
            const double along = (static_cast<double>(place) + 0.5) * cell;
            const double shift = place % 2 == 0 ? sway : -sway;
            const Point centre{rightwards ? left + along : right - along, y + shift};
            const double room = std::min(cell, 170 * unit);
            const Rect title{centre.x - room / 2, centre.y + 1.36 * layout.radius, room, 38 * unit};
            const double head = centre.y - layout.radius - 4 * unit;
            layout.stops.push_back({centre, {title.x, head, room, title.bottom() - head}, title});
            layout.road.push_back({centre.x, centre.y + shift});
        }
        if (first + here < count || land + 1 < journey.lands.size())
            layout.road.push_back({vergeX(!rightwards), y});
        top += 2.36 * layout.radius + 48 * unit + sway;
    }
    layout.height = std::ceil(top - 8 * unit);
    if (land + 1 < journey.lands.size())
        for (const double beyond : {-20 * unit, 20 * unit})
            layout.road.push_back({vergeX(rightwards), layout.height + beyond});
    else
        layout.height += std::ceil(24 * unit);
    return layout;
}

Scene drawLand(const app::JourneyView& journey, std::size_t land, const LandLayout& layout,
               const Theme& theme) {
    Scene scene;
    drawGround(scene, land, layout, theme);
    drawRoad(scene, layout, theme);
    for (std::size_t stop = 0; stop < layout.stops.size(); ++stop)
        drawStop(scene, journey.lands[land].stages[stop], layout.stops[stop].centre, layout, theme);
    return scene;
}

} // namespace hanoi::scene
