#include "scene/board/cue.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hanoi::scene {

namespace {

/// From the tip of its finger.
constexpr std::array<Point, 17> pointingHand{{{-5, 3},
                                              {-3, -1},
                                              {3, -1},
                                              {5, 3},
                                              {5, 18},
                                              {10, 16},
                                              {13, 20},
                                              {18, 19},
                                              {20, 23},
                                              {25, 23},
                                              {27, 28},
                                              {26, 39},
                                              {21, 51},
                                              {0, 51},
                                              {-17, 30},
                                              {-13, 25},
                                              {-5, 32}}};

/// How far a part of the gesture has come, with a gentle start and end.
double phaseOf(double time, double from, double to) {
    const double share = std::clamp((time - from) / (to - from), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

} // namespace

void drawCue(Scene& scene, Move move, Seconds age, const Position& position, const Layout& layout) {
    const Disc disc = position.top(move.from).value();
    const double time = age < cueTime ? std::fmod(2 * age / cueTime, 1.0) : 0;
    const Spot from = restingSpots(position).at(numberOf(disc) - 1);
    const Spot to = spotOn(move.to, static_cast<double>(position.stack(move.to).size()));
    const double lifted = std::lerp(from.up, clearHeight(position.discs()), phaseOf(time, 0.1, 0.35));
    const Rect carried = layout.disc(disc, {std::lerp(from.across, to.across, phaseOf(time, 0.28, 0.68)),
                                            std::lerp(lifted, to.up, phaseOf(time, 0.62, 0.88))});
    if (time > 0)
        scene.emplace_back(
            Box{carried, carried.height / 2, {{faded(discColour(numberOf(disc), position.discs()), 0.7)}}});

    const double size = std::max(0.85, 1.25 * layout.unit());
    const Point tip{carried.x + carried.width * 0.74, carried.centre().y};
    Path hand{{}, {lightTheme.text, 2 * size}, {{white}}};
    for (const Point point : pointingHand)
        hand.points.push_back({tip.x + point.x * size, tip.y + point.y * size});
    scene.emplace_back(std::move(hand));
}

} // namespace hanoi::scene
