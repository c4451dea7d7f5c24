#pragma once

#include "coach/review.hpp"

namespace hanoi::checker {

/// Keeps enough of a legal list of any length to find its first wasted move: the first stretch of it, and
/// the stretch in which it stops being a shortest way to anywhere.
class Trail {
public:
    /// Gives true when a stretch is full. Then call endStretch.
    bool add(DiscMove move) {
        stretch_[kept_] = move;
        return ++kept_ == limits::reviewedMoves;
    }

    /// The positions may leave out large discs that have not moved.
    void endStretch(const Rules& rules, const Position& start, const Position& reached);

    [[nodiscard]] std::uint64_t moves() const { return movesBefore_ + kept_; }
    [[nodiscard]] std::vector<DiscMove> beginning() const { return movesBefore_ > 0 ? first_ : stretch(); }

    /// The solver must know every distance.
    [[nodiscard]] std::optional<WastedMove> firstWasted(const Solver& solver) const;

private:
    struct Stretch {
        std::uint64_t movesBefore = 0;
        Position from;
        std::vector<DiscMove> moves;
    };

    [[nodiscard]] std::vector<DiscMove> stretch() const { return {stretch_.data(), stretch_.data() + kept_}; }

    std::vector<DiscMove> first_;
    std::vector<DiscMove> stretch_ = std::vector<DiscMove>(limits::reviewedMoves);
    std::size_t kept_ = 0;
    Position stretchFrom_;
    std::uint64_t movesBefore_ = 0;
    std::optional<Stretch> detour_;
};

} // namespace hanoi::checker
