#include "play/kinds.hpp"

#include <algorithm>

namespace hanoi {

Kind kindOf(const Setup& setup) {
    const Puzzle& puzzle = setup.puzzle();
    if (setup.level())
        return Kind::challenge;
    if (puzzle.rules().set() != RuleSet::classic)
        return puzzle.rules().set() == RuleSet::cyclic ? Kind::cyclic : Kind::adjacent;
    if (!puzzle.start().towerPeg() || puzzle.goalPegs().empty())
        return Kind::scrambled;
    return puzzle.rules().pegCount() > limits::fewestPegs ? Kind::morePegs : Kind::classic;
}

Setup setupOf(Kind kind, std::size_t discs, std::size_t pegs, Random& random) {
    const auto tower = [discs](const Rules& rules) {
        return *Setup::freePlay(Puzzle::standard(discs, rules));
    };
    switch (kind) {
    case Kind::classic: return tower(Rules());
    case Kind::cyclic: return tower(Rules(RuleSet::cyclic));
    case Kind::adjacent: return tower(Rules(RuleSet::adjacent));
    case Kind::morePegs: return tower(Rules(RuleSet::classic, std::max(pegs, limits::fewestMorePegs)));
    case Kind::challenge: return Setup::challenge(Level::one);
    case Kind::scrambled: break;
    }
    return Setup::scrambled(discs, random);
}

} // namespace hanoi
