#include "play/setup.hpp"

#include <algorithm>

#include "solver/scramble.hpp"

namespace hanoi {

namespace {

std::size_t discsAt(Level level) {
    return numberOf(level) + 2;
}

/// A disc that is added goes under the largest one, so a tower stays a tower.
Position resized(const Position& position, std::size_t discs) {
    Position result = Position::tower(discs, Peg::a);
    for (std::size_t number = 1; number <= discs; ++number)
        result.place(discNumbered(number), position.pegOf(discNumbered(std::min(number, position.discs()))));
    return result;
}

bool isPlainScramble(const Puzzle& puzzle) {
    return !puzzle.start().towerPeg() &&
           puzzle == Puzzle::standard(puzzle.discs()).startingAt(puzzle.start());
}

std::uint64_t seedFrom(const Position& position) {
    std::uint64_t seed = 0;
    for (std::size_t number = 1; number <= position.discs(); ++number)
        seed = seed * limits::fewestPegs + indexOf(position.pegOf(discNumbered(number)));
    return seed;
}

} // namespace

Result<Setup> Setup::freePlay(Puzzle puzzle) {
    if (puzzle.discs() < 1 || puzzle.discs() > limits::playableDiscs)
        return fail(Fault::unplayableDiscs, {{"discs", puzzle.discs()}, {"most", limits::playableDiscs}});
    if (puzzle.rules().pegCount() > limits::playablePegs)
        return fail(Fault::unplayablePegs,
                    {{"pegs", puzzle.rules().pegCount()}, {"most", limits::playablePegs}});
    if (puzzle.isGoal(puzzle.start()))
        return fail(Fault::alreadySolved);
    return Setup(std::move(puzzle), std::nullopt);
}

Setup Setup::challenge(Level level) {
    const auto tower = [level](Peg peg) { return Position::tower(discsAt(level), peg); };
    return {Puzzle(Rules(), tower(Peg::b), {tower(Peg::a), tower(Peg::c)}), level};
}

Setup Setup::scrambled(std::size_t discs, Random& random) {
    // With the largest disc in place, or as a tower, it would not feel like a scramble of this many discs.
    const Puzzle plain = Puzzle::standard(std::max<std::size_t>(discs, 2));
    const Scrambler scramble = *scramblerFor(plain, std::nullopt);
    for (;;) {
        Puzzle puzzle = *scramble(random);
        if (!puzzle.start().towerPeg() && puzzle.start().pegOf(discNumbered(plain.discs())) != Peg::c)
            return {std::move(puzzle), std::nullopt};
    }
}

Result<Setup> Setup::challengeOrFreePlay(Puzzle puzzle) {
    for (const Level level : levels)
        if (challenge(level).puzzle() == puzzle)
            return challenge(level);
    return freePlay(std::move(puzzle));
}

std::optional<std::size_t> Setup::moveLimit() const {
    if (!level_)
        return std::nullopt;
    return (std::size_t{1} << puzzle_.discs()) - 1;
}

Setup Setup::withHelp(bool offered) const {
    Setup setup = *this;
    setup.offersHelp_ = offered;
    return setup;
}

std::optional<Setup> Setup::alike(const std::optional<Setup>& other) const {
    return other ? std::optional(other->withHelp(offersHelp_)) : std::nullopt;
}

std::optional<Setup> Setup::withPegs(std::size_t pegs) const {
    if (pegs < limits::fewestPegs || level_ || !puzzle_.start().towerPeg())
        return std::nullopt;
    const auto other = freePlay(Puzzle::standard(puzzle_.discs(), Rules(puzzle_.rules().set(), pegs)));
    return other ? alike(*other) : std::nullopt;
}

std::optional<Setup> Setup::withDiscs(std::size_t discs) const {
    if (level_) {
        for (const Level level : levels)
            if (discsAt(level) == discs)
                return challenge(level);
        return std::nullopt;
    }
    if (isPlainScramble(puzzle_)) {
        Random random(seedFrom(puzzle_.start()));
        return discs >= 2 && discs <= limits::playableDiscs ? std::optional(scrambled(discs, random))
                                                            : std::nullopt;
    }
    std::vector<Position> goals;
    for (const Position& goal : puzzle_.goals())
        goals.push_back(resized(goal, discs));
    const auto setup = freePlay({puzzle_.rules(), resized(puzzle_.start(), discs), goals});
    return setup ? std::optional(*setup) : std::nullopt;
}

} // namespace hanoi
