#include "scene/board/confetti.hpp"

#include <algorithm>
#include <cmath>

namespace hanoi::scene {

void drawConfetti(Scene& scene, const Layout& layout, Peg peg, Seconds age) {
    constexpr std::size_t pieces = 110;
    constexpr std::size_t colours = 7;
    const double unit = layout.unit();
    const double t = age.count();
    const double thrown = 1 - std::exp(-3.5 * t);
    const double opacity = std::clamp(3 * (1 - age / confettiTime), 0.0, 1.0);
    const Point source{layout.pole(peg).centre().x, layout.pole(peg).y};

    for (std::size_t piece = 0; piece < pieces; ++piece) {
        // Multiples of an irrational number scatter evenly, with no random state to keep.
        const auto scatter = [piece](double step) {
            return std::fmod(static_cast<double>(piece) * step, 1.0);
        };
        const double landing = layout.base().x + layout.base().width * scatter(0.618034);
        const Point at{
            std::lerp(source.x, landing, thrown) + 12 * unit * std::sin(5 * t + 9 * scatter(0.316625)),
            source.y +
                unit * ((40 - 190 * scatter(0.414214)) * thrown + (50 + 60 * scatter(0.732051)) * t * t)};
        const double turn = 7 * scatter(0.236068) + t * (14 * scatter(0.645751) - 7);
        const double dx = 5 * unit * std::cos(turn);
        const double dy = 5 * unit * std::sin(turn);
        scene.emplace_back(Path{{{at.x - dx, at.y - dy}, {at.x + dx, at.y + dy}},
                                {faded(discColour(piece % colours + 1, colours), opacity), 6 * unit}});
    }
}

} // namespace hanoi::scene
