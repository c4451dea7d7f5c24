#include "checker/judge/trail.hpp"

#include <span>

namespace hanoi::checker {

namespace {

std::optional<WastedMove> firstWastedIn(const Solver& solver, std::uint64_t movesBefore, const Position& from,
                                        std::span<const DiscMove> moves) {
    const auto after = [&](std::size_t count) {
        Position position = solver.puzzle().start();
        for (std::size_t number = 1; number <= from.discs(); ++number)
            position.place(discNumbered(number), from.pegOf(discNumbered(number)));
        for (const auto& [disc, move] : moves.first(count))
            position.place(disc, move.to);
        return position;
    };
    const Count minimum = *solver.knownDistance(solver.puzzle().start());
    const auto lengthVia = [&](std::size_t count) {
        return *solver.knownDistance(after(count)) + (movesBefore + count);
    };
    // What is wasted is never won back, so the place can be found by halving.
    std::size_t least = 0;
    std::size_t most = moves.size();
    if (lengthVia(least) != minimum || lengthVia(most) == minimum)
        return std::nullopt;
    while (most - least > 1) {
        const std::size_t middle = least + (most - least) / 2;
        (lengthVia(middle) == minimum ? least : most) = middle;
    }
    const auto best = solver.bestMoves(after(least));
    return WastedMove{static_cast<std::size_t>(movesBefore) + most, moves[least], lengthVia(most) - minimum,
                      best.empty() ? std::nullopt : std::optional(best.front())};
}

} // namespace

void Trail::endStretch(const Rules& rules, const Position& start, const Position& reached) {
    if (movesBefore_ == 0)
        first_ = stretch_;
    if (!detour_ && rules.pegCount() == 3 && reached.pegsNeeded() <= 3 && start.pegsNeeded() <= 3 &&
        Solver({rules, start, {reached}}).knownDistance(start) != Count(moves()))
        detour_ = Stretch{movesBefore_, stretchFrom_, stretch_};
    movesBefore_ = moves();
    stretchFrom_ = reached;
    kept_ = 0;
}

std::optional<WastedMove> Trail::firstWasted(const Solver& solver) const {
    if (auto wasted = firstWastedIn(solver, 0, {}, beginning()); wasted || movesBefore_ == 0)
        return wasted;
    return detour_ ? firstWastedIn(solver, detour_->movesBefore, detour_->from, detour_->moves)
                   : firstWastedIn(solver, movesBefore_, stretchFrom_, stretch());
}

} // namespace hanoi::checker
