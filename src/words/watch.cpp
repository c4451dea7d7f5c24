#include "words/watch.hpp"

#include "words/numbers.hpp"

namespace hanoi::words {

Message introduce(const Solution& solution) {
    return {solution.proven()
                ? plural("The shortest way from here takes {count} move.",
                         "The shortest way from here takes {count} moves.", solution.length())
                : plural("The best known way from here takes {count} move.",
                         "The best known way from here takes {count} moves.", solution.length()),
            tr("You can take over at any point.")};
}

std::string moveOf(const Count& at, const Count& length) {
    return fill(tr("Move {at} of {length}"), {{"at", grouped(at)}, {"length", grouped(length)}});
}

Message describe(const Watch& watch) {
    const auto move = watch.lastMove();
    if (!move)
        return introduce(watch.solution());
    return {aboutMove(watch.atEnd() ? tr("Disc {disc} from {from} to {to}: solved.")
                                    : tr("Disc {disc} from {from} to {to}."),
                      *move),
            moveOf(watch.at(), watch.length())};
}

std::string speed(int movesPerSecond) {
    // Translators: Moves a second.
    return fill(tr("{moves}/s"), {{"moves", movesPerSecond}});
}

Message yourTurn() {
    return {tr("Your turn."), tr("Watch goes on from wherever you get to.")};
}

Message watchClosed() {
    return {tr("This is your own board again."), tr("It is as you left it.")};
}

std::string placeInFilm(const Count& at, const Count& length, bool brief) {
    return fill(brief ? std::string_view("{at}/{length}") : tr("move {at} of {length}"),
                {{"at", grouped(at)}, {"length", grouped(length)}});
}

std::string askWatch(const Watch& watch) {
    if (watch.playing())
        return {};
    return watch.atEnd() ? tr("Watch (Enter closes it):") : tr("prompt", "Watch:");
}

std::string speedOf(const Watch& watch) {
    return plural("Speed: {count} move a second.", "Speed: {count} moves a second.",
                  static_cast<std::uint64_t>(watch.speed()));
}

std::string askMove(const Watch& watch) {
    return fill(tr("Which move, from 0 to {last}?"), {{"last", grouped(watch.length())}});
}

} // namespace hanoi::words
