#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <optional>

#include "rules/rules.hpp"

namespace hanoi {

/// A position that takes a move in a few nanoseconds, whatever its height. Rules::judge says why one fails.
class Stacks {
public:
    static constexpr Peg noPeg = pegAt(limits::pegs);
    static constexpr Disc anyDisc = Disc{0};

    Stacks(const Rules& rules, const Position& position);

    /// Makes the move and gives its disc if it is legal for the named disc; else gives anyDisc.
    Disc tryMove(Move move, Disc named) {
        const std::size_t from = indexOf(move.from);
        const std::size_t to = indexOf(move.to);
        const Number disc = tops_[from];
        const Number beneath = tops_[to];
        const bool allowed = ((targets_[from] >> to) & 1U) != 0;
        if (!allowed || disc >= beneath || (named != anyDisc && numberOf(named) != disc)) [[unlikely]]
            return anyDisc;
        tops_[from] = below_[disc];
        below_[disc] = beneath;
        tops_[to] = disc;
        return discNumbered(disc);
    }

    /// Of an empty peg, one that is larger than any.
    [[nodiscard]] Disc topOf(Peg peg) const {
        return discNumbered(std::min(tops_[indexOf(peg)], limits::discs + 1));
    }

    /// The peg of the `height` smallest discs, if they are all on one.
    [[nodiscard]] std::optional<Peg> towerPeg(std::size_t height) const;
    /// Takes those discs from that peg to any other at once.
    void moveTower(Move move, std::size_t height);

    /// Where the smallest `discs` discs are.
    [[nodiscard]] Position position(std::size_t discs) const;

private:
    /// Of a disc. A processor hands a whole word from one move to the next sooner than a Disc.
    using Number = std::size_t;
    static constexpr Number base = std::numeric_limits<Number>::max();

    std::array<std::uint32_t, limits::pegs + 1> targets_{};
    std::array<Number, limits::pegs + 1> tops_{};
    std::array<Number, limits::discs + 1> below_{};
};

} // namespace hanoi
