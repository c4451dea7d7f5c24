#include "scene/figures/star.hpp"

#include <cmath>
#include <numbers>

namespace hanoi::scene {

Path star(Point centre, double radius, bool earned, const Theme& theme) {
    Path path{{},
              {earned ? discColour(2, 2) : theme.line, radius * 0.14},
              {{earned ? discColour(1, 2) : theme.card}}};
    for (int corner = 0; corner < 10; ++corner) {
        const double reach = corner % 2 == 0 ? radius : radius * 0.48;
        const double angle = corner * std::numbers::pi / 5;
        path.points.push_back({centre.x + reach * std::sin(angle), centre.y - reach * std::cos(angle)});
    }
    return path;
}

} // namespace hanoi::scene
