#include "lines/reviewing.hpp"

#include <algorithm>

#include "native/search.hpp"
#include "notation/typed.hpp"
#include "words/coach.hpp"
#include "words/controls.hpp"
#include "words/records.hpp"
#include "words/review.hpp"
#include "words/typed.hpp"
#include "words/watch.hpp"

namespace hanoi {

namespace {

/// The summary comes last, where a long list cannot push it off the screen.
void printReview(Dialogue& dialogue, const Review& review) {
    dialogue.skipLine();
    dialogue.showMap(review.replay);
    for (const WastedMove& wasted : review.wasted) {
        words::Message message = words::describe(wasted);
        message.tone = words::Tone::plain;
        dialogue.say(message);
    }
    if (!review.wasted.empty())
        dialogue.skipLine();
    if (review.distances.size() > 1)
        dialogue.showChart(review);
    if (const Replay& replay = review.replay; replay.mistake)
        dialogue.showBoard(replay.positionAfter(replay.moves.size()), replay.puzzle);
    dialogue.say(words::summarise(review));
}

/// Boards are counted by the moves that lead to them. This is the board before the next wasted move after
/// the one shown, or else the last.
std::size_t nextSlip(const Review& review, std::optional<std::size_t> shown) {
    return review.nextSlip(shown ? *shown + 1 : 0).value_or(review.replay.moves.size());
}

std::optional<std::size_t> boardAsTyped(const Review& review, std::optional<std::size_t> shown,
                                        std::string_view typed) {
    if (const auto number = parseTypedNumber(typed))
        return std::max<std::size_t>(number->atMost(review.replay.moves.size() + 1), 1) - 1;
    const auto control = words::steeringNamed(typed);
    if (control == words::Steering::next)
        return nextSlip(review, shown);
    if (control == words::Steering::board)
        return shown.value_or(review.replay.moves.size());
    if (control == words::Steering::back)
        return std::max<std::size_t>(shown.value_or(review.replay.moves.size()), 1) - 1;
    return std::nullopt;
}

} // namespace

Handback reviewInLines(Dialogue& dialogue, Host& host, const Replay& replay, const Solver& solver,
                       std::span<const std::string> notes) {
    using words::Steering;
    const Review review = reviewOf(replay, native::tabled(solver).value_or(solver));
    printReview(dialogue, review);
    for (const std::string& note : notes)
        dialogue.say(note);
    dialogue.list(words::reviewControls());
    std::optional<std::size_t> shown;
    while (const auto typed = dialogue.askCommand(words::askReview)) {
        const auto control = words::steeringNamed(*typed);
        if (control == Steering::stop || control == Steering::close ||
            (control == Steering::next && shown == replay.moves.size()))
            return Events{};
        if (control == Steering::tryAgain) {
            const auto started = host.tryAgain(replay, shown.value_or(nextSlip(review, {})));
            if (started)
                return *started;
            dialogue.say(started.error());
        } else if (const auto board = boardAsTyped(review, shown, *typed)) {
            shown = board;
            dialogue.console().turnPage({}, {});
            dialogue.showBoard(replay.positionAfter(*board), replay.puzzle);
            dialogue.say(words::describe(review, *board));
        } else {
            dialogue.list(words::reviewControls());
        }
    }
    return std::nullopt;
}

void showRecords(Dialogue& dialogue, Host& host) {
    dialogue.list(words::recordsTable(host.records(limits::recordsPerPuzzle), localDay));
}

} // namespace hanoi
