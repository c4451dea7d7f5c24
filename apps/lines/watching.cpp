#include "lines/watching.hpp"

#include "notation/typed.hpp"
#include "words/coach.hpp"
#include "words/controls.hpp"
#include "words/review.hpp"
#include "words/typed.hpp"
#include "words/watch.hpp"

namespace hanoi {

namespace {

void showWatched(Dialogue& dialogue, const Watch& watch, const Puzzle& puzzle) {
    dialogue.showBoard(watch.position(), puzzle);
    dialogue.say(words::describe(watch));
}

/// Spoken, the move is enough to follow one step forward.
void showWatchedStep(Dialogue& dialogue, const Watch& watch, const Puzzle& puzzle) {
    if (dialogue.spoken())
        dialogue.say(words::describe(watch));
    else
        showWatched(dialogue, watch, puzzle);
}

/// Plays, if it is playing, until the end or until a line is typed. A pipe's next line is always there
/// already, so it waits for the end instead, or for as many moves as a game would keep.
std::optional<std::string> nextWatchCommand(Dialogue& dialogue, Watch& watch, const Puzzle& puzzle) {
    const bool piped = dialogue.console().abilities().piped;
    const Count pause = watch.at() + limits::watchedMovesKept;
    while (watch.playing() && (piped ? watch.at() < pause : !dialogue.console().awaitInput(watch.pace()))) {
        watch.step();
        showWatchedStep(dialogue, watch, puzzle);
    }
    if (watch.atEnd() || piped)
        watch.pause();
    return dialogue.askCommand(words::askWatch(watch));
}

/// Whether the line was one that asks for a board of the solution.
bool seekAsTyped(Watch& watch, std::string_view typed) {
    const auto control = words::steeringNamed(typed);
    if (const auto number = parseTypedNumber(typed))
        watch.seek(*number);
    else if (control == words::Steering::back)
        watch.stepBack();
    else if (control != words::Steering::board)
        return false;
    watch.pause();
    return true;
}

} // namespace

Handback watchInLines(Dialogue& dialogue, Host& host, Watch watch) {
    using words::Steering;
    const Puzzle puzzle = host.view().puzzle();
    watch.pause();
    dialogue.list(words::watchControls());
    while (const auto typed = nextWatchCommand(dialogue, watch, puzzle)) {
        const auto control = words::steeringNamed(*typed);
        if (control == Steering::stop && !watch.atEnd())
            return host.takeOver(watch);
        if (control == Steering::close ||
            (watch.atEnd() && (control == Steering::stop || control == Steering::next))) {
            dialogue.say(words::watchClosed().headline);
            return Events{};
        }
        if (control == Steering::pause || (control == Steering::next && watch.playing())) {
            watch.pause();
        } else if (control == Steering::play) {
            watch.play();
            dialogue.say(words::speedOf(watch));
        } else if (control == Steering::faster || control == Steering::slower) {
            watch.changeSpeed(control == Steering::faster ? 1 : -1);
            dialogue.say(words::speedOf(watch));
        } else if (control == Steering::next) {
            watch.step();
            showWatchedStep(dialogue, watch, puzzle);
        } else if (seekAsTyped(watch, *typed)) {
            showWatched(dialogue, watch, puzzle);
        } else {
            watch.pause();
            dialogue.list(words::watchControls());
        }
    }
    return std::nullopt;
}

} // namespace hanoi
