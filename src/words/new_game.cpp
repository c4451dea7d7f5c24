#include "words/new_game.hpp"

#include <fmt/format.h>

#include "words/numbers.hpp"

namespace hanoi::words {

std::string describe(Level level) {
    const Setup setup = Setup::challenge(level);
    // Translators: {discs} is "3 discs".
    return plural("Level {level}: {discs} in {count} move", "Level {level}: {discs} in {count} moves",
                  setup.moveLimit().value_or(0),
                  {{"level", numberOf(level)}, {"discs", discs(setup.puzzle().discs())}});
}

std::string_view label(Kind kind) {
    constexpr std::array labels{tr("kind of game", "Classic"),   tr("kind of game", "Challenge"),
                                tr("kind of game", "Cyclic"),    tr("kind of game", "Adjacent"),
                                tr("kind of game", "More pegs"), tr("kind of game", "Scrambled")};
    return labels.at(static_cast<std::size_t>(kind));
}

std::string_view purpose(Kind kind) {
    switch (kind) {
    case Kind::classic: return tr("Three pegs; move the tower from A to C.");
    case Kind::challenge: return tr("Three levels, with no move to spare.");
    case Kind::cyclic: return tr("Discs go one way round: A to B to C to A.");
    case Kind::adjacent: return tr("Discs move only to a neighbouring peg.");
    case Kind::morePegs: return tr("Four to six pegs give room for shortcuts.");
    case Kind::scrambled: break;
    }
    return tr("Gather the discs from a random start.");
}

std::string sizeOf(const Setup& setup) {
    if (const auto level = setup.level())
        return fill(tr("Level {level}"), {{"level", numberOf(*level)}});
    return discs(setup.puzzle().discs());
}

std::string_view nextStep(const Setup& setup) {
    return setup.level() ? tr("Next level") : tr("One more disc");
}

std::string pegsOf(const Rules& rules) {
    return pegs(rules.pegCount());
}

std::string askAgain(const Setup& finished) {
    return finished.larger() ? tr("Play again? (yes, no, or more for one more disc)")
                             : tr("Play again? (yes or no)");
}

std::string sizeChooser(std::size_t discs, std::size_t pegs) {
    return fmt::format("←  {}  →", discsOnPegs(discs, pegs));
}

} // namespace hanoi::words
