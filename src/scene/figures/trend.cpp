#include "scene/figures/trend.hpp"

#include <algorithm>

namespace hanoi::scene {

Scene drawTrend(std::span<const std::size_t> moves, Size size, const Theme& theme) {
    Scene scene;
    if (moves.empty())
        return scene;
    const auto [fewest, most] = std::ranges::minmax(moves);
    const double pitch = std::min(size.width / static_cast<double>(moves.size()), size.height / 2);
    for (double x = 0; const std::size_t each : moves) {
        const double height = size.height * static_cast<double>(each) / static_cast<double>(most);
        scene.emplace_back(Box{{x, size.height - height, pitch * 0.75, height},
                               pitch / 6,
                               {{each == fewest ? theme.accent : blend(theme.line, theme.softText, 0.4)}}});
        x += pitch;
    }
    return scene;
}

} // namespace hanoi::scene
