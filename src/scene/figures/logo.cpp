#include "scene/figures/logo.hpp"

namespace hanoi::scene {

Scene drawLogo(Size size) {
    const double unit = size.width / 30;
    Scene discs;
    double row = -1;
    for (const std::size_t colour : {1U, 3U, 6U}) {
        const Point centre{size.width / 2, size.height / 2 + 9 * unit * row};
        discs.emplace_back(Box{Rect::around(centre, {(22 + 8 * row) * unit, 8 * unit}),
                               4 * unit,
                               {{discColour(colour, colour)}}});
        ++row;
    }
    return discs;
}

} // namespace hanoi::scene
