#include "rules/stacks.hpp"

#include <algorithm>
#include <utility>

namespace hanoi {

Stacks::Stacks(const Rules& rules, const Position& position) {
    for (const Move move : rules.directions())
        targets_[indexOf(move.from)] |= 1U << indexOf(move.to);
    tops_.fill(base);
    for (Number disc = position.discs(); disc > 0; --disc)
        below_[disc] = std::exchange(tops_[indexOf(position.pegOf(discNumbered(disc)))], disc);
}

std::optional<Peg> Stacks::towerPeg(std::size_t height) const {
    for (Number disc = 1; disc < height; ++disc)
        if (below_[disc] != disc + 1)
            return std::nullopt;
    return pegAt(static_cast<std::size_t>(std::ranges::find(tops_, 1U) - tops_.begin()));
}

void Stacks::moveTower(Move move, std::size_t height) {
    tops_[indexOf(move.from)] = below_[height];
    below_[height] = std::exchange(tops_[indexOf(move.to)], 1);
}

Position Stacks::position(std::size_t discs) const {
    Position position = Position::tower(discs, Peg::a);
    for (const Peg peg : firstPegs(limits::pegs))
        for (Number disc = tops_[indexOf(peg)]; disc <= discs; disc = below_[disc])
            position.place(discNumbered(disc), peg);
    return position;
}

} // namespace hanoi
