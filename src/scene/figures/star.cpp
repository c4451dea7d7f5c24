#include "scene/figures/star.hpp"

#include <cmath>
#include <numbers>

namespace hanoi::scene {

Path star(Point centre, double radius, bool earned, const Theme& theme) {
    Path path{{},
              {earned ? discColour(2, 2) : blend(theme.line, theme.softText, 0.45), radius * 0.14},
              {{earned ? discColour(1, 2) : theme.card}}};
    for (int corner = 0; corner < 10; ++corner) {
        const double reach = corner % 2 == 0 ? radius : radius * 0.48;
        const double angle = corner * std::numbers::pi / 5;
        path.points.push_back({centre.x + reach * std::sin(angle), centre.y - reach * std::cos(angle)});
    }
    return path;
}

void drawStars(Scene& scene, const Rect& room, std::size_t earned, const Theme& theme) {
    const double radius = room.height * 0.48;
    const Point middle{room.centre().x, room.y + room.height * 0.54};
    scene.emplace_back(
        star({middle.x - 1.85 * radius, middle.y + radius / 8}, radius * 0.82, earned > 0, theme));
    scene.emplace_back(star(middle, radius, earned > 1, theme));
    scene.emplace_back(
        star({middle.x + 1.85 * radius, middle.y + radius / 8}, radius * 0.82, earned > 2, theme));
}

} // namespace hanoi::scene
