#include "words/review.hpp"

#include <algorithm>

#include "words/check.hpp"
#include "words/coach.hpp"
#include "words/numbers.hpp"

namespace hanoi::words {

std::string chartTitle(const Count& lowest, const Count& highest) {
    return fill(tr("Distance to the goal: {lowest} to {highest}"),
                {{"lowest", grouped(lowest)}, {"highest", grouped(highest)}});
}

std::string solvedIn(const Count& moves) {
    return plural("Solved in {count} move.", "Solved in {count} moves.", moves);
}

Message summarise(const Review& review) {
    const Replay& replay = review.replay;
    const std::size_t made = replay.moves.size();
    if (replay.mistake)
        return {fill(tr("Move {number} breaks the rules."), {{"number", grouped(replay.moves.size() + 1)}}),
                explainMistake(*replay.mistake, replay.puzzle), Tone::warning};
    const bool solved = replay.puzzle.isGoal(replay.positionAfter(replay.moves.size()));
    Message message{solved
                        ? solvedIn(made)
                        : plural("Not solved after {count} move.", "Not solved after {count} moves.", made)};
    if (replay.goesOn)
        message.headline = plural("The review ends after the first {count} move.",
                                  "The review ends after the first {count} moves.", made);
    if (review.pending) {
        message.detail = judging;
    } else if (review.distances.empty()) {
        message.detail = tr("This puzzle is beyond the coach's exact range, so the moves are not judged.");
    } else if (review.wasted.empty()) {
        message.detail =
            solved && !replay.goesOn ? tr("A perfect game: no move was wasted.") : tr("No move was wasted.");
        message.tone = Tone::success;
    } else {
        const Count extra = review.distances.back() + made - review.distances.front();
        // Translators: It is the {cost} in "{count} moves were wasted, {cost}."
        const std::string cost = plural("at a cost of {count} move", "at a cost of {count} moves", extra);
        message.detail =
            plural("One move was wasted, {cost}. The minimum is {minimum}.",
                   "{count} moves were wasted, {cost}. The minimum is {minimum}.", review.wasted.size(),
                   {{"cost", cost}, {"minimum", grouped(review.distances.front())}});
        if (const auto aimed = std::ranges::find_if(
                review.wasted, [](const auto& slip) { return slip.towards.has_value(); });
            aimed != review.wasted.end())
            message.detail =
                fill(tr("The tower was built on {peg}, which is not the goal. The minimum is {minimum}."),
                     {{"peg", *aimed->towards}, {"minimum", grouped(review.distances.front())}});
    }
    return message;
}

std::string betterMove(const WastedMove& wasted, std::span<const std::string> labels) {
    if (!wasted.better)
        return tr("The goal had been reached already.");
    const auto [disc, move] = *wasted.better;
    return fill(
        tr("Better: disc {disc} from {from} to {to}."),
        {{"disc", numberOf(disc)}, {"from", label(move.from, labels)}, {"to", label(move.to, labels)}});
}

Message describe(const WastedMove& wasted) {
    if (wasted.towards)
        return {plural("From move {number} on, the tower was built on {peg}. That cost {count} move.",
                       "From move {number} on, the tower was built on {peg}. That cost {count} moves.",
                       wasted.cost, {{"number", grouped(wasted.number)}, {"peg", *wasted.towards}}),
                betterMove(wasted), Tone::warning};
    return {aboutMove(pluralForm("Move {number}, disc {disc} from {from} to {to}, cost {count} move.",
                                 "Move {number}, disc {disc} from {from} to {to}, cost {count} moves.",
                                 wasted.cost),
                      wasted.made, {{"number", grouped(wasted.number)}, {"count", grouped(wasted.cost)}}),
            betterMove(wasted), Tone::warning};
}

Message describe(const Review& review, std::size_t move) {
    const Replay& replay = review.replay;
    if (const WastedMove* next = review.wastedAfter(move))
        return describe(*next);
    if (move == replay.moves.size())
        return summarise(review);
    return {aboutMove(tr("Next, move {number}: disc {disc} from {from} to {to}."), replay.moves[move],
                      {{"number", grouped(move + 1)}}),
            review.distances.empty() ? "" : toGo(review.distances[move])};
}

} // namespace hanoi::words
