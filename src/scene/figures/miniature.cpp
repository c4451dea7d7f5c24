#include "scene/figures/miniature.hpp"

#include <algorithm>

#include "scene/board/directions.hpp"
#include "scene/board/layout.hpp"

namespace hanoi::scene {

Scene drawMiniature(const Rules& rules, const Position& position, const Rect& room, const Theme& theme) {
    const double unit = room.height / 72;
    const auto discs = static_cast<double>(position.discs());
    const Rect base{room.x + room.width * 0.04, room.y + 46 * unit, room.width * 0.92, 4 * unit};
    const double column = base.width / static_cast<double>(rules.pegCount());
    const double pitch = std::min(9 * unit, 40 * unit / discs);
    const auto xOf = [&](Spot spot) { return base.x + (spot.across + 0.5) * column; };

    Scene scene;
    std::vector<Rect> labels;
    for (const Peg peg : rules.pegs()) {
        const double x = xOf(spotOn(peg, 0));
        scene.emplace_back(
            Box{{x - 1.5 * unit, room.y + 2 * unit, 3 * unit, 46 * unit}, 1.5 * unit, {{theme.wood}}});
        labels.push_back(Rect::around({x, room.y + 59 * unit}, {11 * unit, 11 * unit}));
        scene.emplace_back(Label{{letterOf(peg)}, labels.back().centre(), 11 * unit, theme.softText});
    }
    scene.emplace_back(Box{base, 2 * unit, {{theme.wood, theme.darkWood}}});
    drawDirections(scene, rules, labels, 0.4 * unit, theme.accent);

    std::size_t number = 0;
    for (const Spot spot : restingSpots(position)) {
        const double width = column * (0.24 + 0.7 * static_cast<double>(++number) / discs);
        scene.emplace_back(
            Box{Rect::around({xOf(spot), base.y - (spot.up + 0.5) * pitch}, {width, pitch * 0.94}),
                pitch / 2,
                {{discColour(number, position.discs())}}});
    }
    return scene;
}

} // namespace hanoi::scene
