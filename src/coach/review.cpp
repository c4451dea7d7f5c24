#include "coach/review.hpp"

#include <algorithm>

namespace hanoi {

Position Replay::positionAfter(std::size_t count) const {
    Position position = puzzle.start();
    for (const auto& [disc, move] : std::span(moves).first(count))
        position.place(disc, move.to);
    return position;
}

std::vector<Position> Replay::path() const {
    std::vector<Position> positions{puzzle.start()};
    for (const auto& [disc, move] : moves) {
        positions.push_back(positions.back());
        positions.back().place(disc, move.to);
    }
    return positions;
}

const WastedMove* Review::wastedAfter(std::size_t moves) const {
    const auto next = std::ranges::upper_bound(wasted, moves, {}, &WastedMove::number);
    return next != wasted.end() && next->number == moves + 1 ? &*next : nullptr;
}

std::optional<std::size_t> Review::nextSlip(std::size_t moves) const {
    const auto next = std::ranges::upper_bound(wasted, moves, {}, &WastedMove::number);
    return next != wasted.end() ? std::optional(next->number - 1) : std::nullopt;
}

Review reviewOf(Replay replay, const Solver& solver, const SearchPort& port) {
    Review review{std::move(replay)};
    if (!solver.knowsEveryDistance())
        return review;
    Position position = review.replay.puzzle.start();
    review.distances.push_back(*solver.knownDistance(position));
    for (const DiscMove& made : review.replay.moves) {
        if (port.stopped())
            break;
        const Position before = position;
        position.place(made.disc, made.move.to);
        Count distance = *solver.knownDistance(position);
        if (Count cost = distance + 1 - review.distances.back(); cost != 0) {
            const auto best = solver.bestMoves(before);
            review.wasted.push_back({review.distances.size(), made, std::move(cost),
                                     best.empty() ? std::nullopt : std::optional(best.front())});
        }
        review.distances.push_back(std::move(distance));
    }
    return review;
}

} // namespace hanoi
