#include "scene/board/marks.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "words/coach.hpp"

namespace hanoi::scene {

Marks marksOf(const ShownHint& shown) {
    const auto& [chain, next, remaining] = shown.hint;
    Marks marks;
    if (shown.depth == HintDepth::move)
        return {.discs = {next.disc},
                .notes = {{next.move.to, words::goesHere(next.disc, next.disc)}},
                .arrows = {{next.move}}};
    if (shown.depth == HintDepth::chain) {
        for (const Aim& aim : chain)
            marks.discs.push_back(aim.disc);
        marks.notes.push_back({chain.back().target, words::goesHere(chain.back().disc, chain.back().disc)});
        return marks;
    }
    const Aim& aim = chain.front();
    marks.discs.push_back(aim.disc);
    marks.notes.push_back({aim.first.to, words::goesHere(aim.disc, aim.disc)});
    if (chain.size() > 1) {
        for (std::size_t number = 1; number < numberOf(aim.disc); ++number)
            marks.discs.push_back(discNumbered(number));
        marks.notes.push_back(
            {aim.gathering(), words::goesHere(Disc::smallest, discNumbered(numberOf(aim.disc) - 1))});
    }
    return marks;
}

Marks marksOf(const Review& review, std::size_t moves) {
    const Replay& replay = review.replay;
    Marks marks;
    if (const WastedMove* wasted = review.wastedAfter(moves)) {
        marks.arrows.push_back({wasted->made.move, true});
        if (wasted->better)
            marks.arrows.push_back({wasted->better->move});
    } else if (moves < replay.moves.size()) {
        marks.arrows.push_back({replay.moves[moves].move});
    } else if (replay.mistake) {
        const Move move = replay.mistake->move;
        if (replay.puzzle.rules().has(move.from) && replay.puzzle.rules().has(move.to) &&
            move.from != move.to)
            marks.arrows.push_back({move, true});
    }
    return marks;
}

void drawArrow(Scene& scene, const Marks::Arrow& arrow, const Position& position, const Layout& layout,
               const Theme& theme) {
    const auto [from, to] = arrow.move;
    const double unit = layout.unit();
    const double aside = (from < to ? 1 : -1) * std::min(34 * unit, layout.column(from).width * 0.14);
    // Tall towers leave little room above them, and the arrow's head needs this much.
    const double ceiling = 12 * unit;
    const auto above = [&](Peg peg, double shift) {
        const Point top = layout.topOfPile(position, peg);
        return Point{top.x + shift, std::max(ceiling, top.y - 14 * unit)};
    };
    const Point start = above(from, aside);
    const Point end = above(to, -aside);
    // Over any peg in between; a wrong move flies lower, so that two arrows stay apart.
    const double peak = layout.pole(from).y - (arrow.wrong ? 8 : 26) * unit;
    const bool neighbours = std::max(indexOf(from), indexOf(to)) - std::min(indexOf(from), indexOf(to)) == 1;
    double rise =
        (start.y + end.y) / 2 - (neighbours ? std::max(peak, std::min(start.y, end.y) - 90 * unit) : peak);

    constexpr int steps = 40;
    const auto angleAt = [](int step) { return std::numbers::pi * step / steps; };
    const auto onChord = [&](int step) {
        const double share = (1 - std::cos(angleAt(step))) / 4 + 0.5 * step / steps;
        return Point{std::lerp(start.x, end.x, share), std::lerp(start.y, end.y, share)};
    };
    for (int step = 1; step < steps; ++step)
        rise = std::min(rise, (onChord(step).y - (arrow.wrong ? 11 : 7) * unit) / std::sin(angleAt(step)));

    const Colour colour = arrow.wrong ? theme.refusal : theme.accent;
    Path arc{{}, {colour, 3 * unit, arrow.wrong}};
    for (int step = 0; step <= steps; ++step)
        arc.points.push_back({onChord(step).x, onChord(step).y - rise * std::sin(angleAt(step))});
    const Point before = arc.points[steps - 1];
    const double heading = std::atan2(end.y - before.y, end.x - before.x);
    const auto corner = [&](double turn, double reach) {
        return Point{end.x + reach * unit * std::cos(heading + turn),
                     end.y + reach * unit * std::sin(heading + turn)};
    };
    scene.emplace_back(std::move(arc));
    scene.emplace_back(Path{{corner(0, 7), corner(2.4, 12), corner(-2.4, 12)}, {}, {{colour}}});
}

} // namespace hanoi::scene
