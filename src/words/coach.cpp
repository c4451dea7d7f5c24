#include "words/coach.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "words/check.hpp"
#include "words/numbers.hpp"

namespace hanoi::words {

using namespace fmt::literals;

namespace {

template <class... More>
std::string withMove(std::string_view sentence, const DiscMove& made, const More&... more) {
    return fmt::format(fmt::runtime(sentence), "disc"_a = numberOf(made.disc),
                       "from"_a = letterOf(made.move.from), "to"_a = letterOf(made.move.to), more...);
}

std::string withAim(std::string_view sentence, const Aim& aim) {
    return withMove(sentence, {aim.disc, aim.first}, "target"_a = letterOf(aim.target),
                    "gathering"_a = letterOf(aim.gathering()), "smaller"_a = numberOf(aim.disc) - 1);
}

bool detours(const Aim& aim) {
    return aim.first.to != aim.target;
}

/// The last link, whose disc can move now.
std::string readyToGo(const Aim& aim) {
    return withAim(detours(aim)
                       ? "Disc {disc} has to reach {target} by way of {to}, and nothing is in its way."
                       : "Disc {disc} has to reach {target}, and nothing is in its way.",
                   aim);
}

/// The links after the first. A tall tower's chain keeps its two ends.
std::string laterLinks(const std::vector<Aim>& chain) {
    constexpr std::size_t mostLinks = 4;
    std::vector<std::string> links;
    for (std::size_t link = 1; link + 1 < chain.size(); ++link) {
        if (link < mostLinks - 1 || link + 2 == chain.size())
            links.push_back(withAim(detours(chain[link])
                                        ? "For that, disc {disc} has to reach {target} by way of {to}."
                                        : "For that, disc {disc} has to reach {target}.",
                                    chain[link]));
        else if (link == mostLinks - 1)
            links.emplace_back("And so on, down the tower.");
    }
    links.push_back(
        withAim(detours(chain.back())
                    ? "For that, disc {disc} has to reach {target} by way of {to}, and it can start now."
                    : "For that, disc {disc} has to reach {target}, and it can go now.",
                chain.back()));
    return text::join(links, " ");
}

std::string toGo(const Count& remaining) {
    return fmt::format("From here, the goal is {moves} away.", "moves"_a = moves(remaining));
}

} // namespace

std::string explain(const Aim& aim) {
    if (numberOf(aim.disc) == 2)
        return withAim(
            detours(aim) ? "Disc 2 has to reach {target} by way of {to}, so disc 1 goes to {gathering} first."
                         : "Disc 2 has to reach {target}, so disc 1 goes to {gathering} first.",
            aim);
    return withAim(
        detours(aim) ? "Disc {disc} has to reach {target} by way of {to}, so discs 1–{smaller} gather on "
                       "{gathering} first."
                     : "Disc {disc} has to reach {target}, so discs 1–{smaller} gather on {gathering} first.",
        aim);
}

Message advise(const ShownHint& shown) {
    const auto& [chain, move, remaining] = shown.hint;
    if (shown.depth == HintDepth::move)
        return {withMove("Move disc {disc} from {from} to {to}.", move), toGo(remaining)};
    if (chain.size() == 1)
        return {readyToGo(chain.front()), "Ask again to see the move."};
    return {explain(chain.front()), shown.depth == HintDepth::aim
                                        ? "Ask again for the reasons down to the next move."
                                        : laterLinks(chain)};
}

Message advise(const ShownHint& shown, const Snapshot& game) {
    if (game.winnable())
        return advise(shown);
    return {advise(shown).headline, "But too few moves are left to win.", Tone::warning};
}

std::optional<Message> hintInHand(const Snapshot& game) {
    return game.hint && game.held ? std::optional(advise(*game.hint, game)) : std::nullopt;
}

std::string goesHere(Disc smallest, Disc largest) {
    return fmt::format(
        fmt::runtime(smallest == largest ? "disc {largest} here" : "discs {smallest}–{largest} here"),
        "smallest"_a = numberOf(smallest), "largest"_a = numberOf(largest));
}

Message introduce(const Solution& solution) {
    return {fmt::format(fmt::runtime(solution.proven() ? "The shortest way from here takes {moves}."
                                                       : "The best known way from here takes {moves}."),
                        "moves"_a = moves(solution.length())),
            "You can take over at any point."};
}

std::string moveOf(const Count& at, const Count& length) {
    return fmt::format("Move {at} of {length}", "at"_a = grouped(at), "length"_a = grouped(length));
}

Message describe(const Watch& watch) {
    const auto move = watch.lastMove();
    if (!move)
        return introduce(watch.solution());
    return {withMove(watch.atEnd() ? "Disc {disc} from {from} to {to}: solved."
                                   : "Disc {disc} from {from} to {to}.",
                     *move),
            moveOf(watch.at(), watch.length())};
}

std::string chartTitle(const Count& lowest, const Count& highest) {
    return fmt::format("Distance to the goal: {lowest} to {highest}", "lowest"_a = grouped(lowest),
                       "highest"_a = grouped(highest));
}

Message summarise(const Review& review) {
    const Replay& replay = review.replay;
    const std::string made = moves(replay.moves.size());
    if (replay.mistake)
        return {fmt::format("Move {number} breaks the rules.", "number"_a = grouped(replay.moves.size() + 1)),
                explainMistake(*replay.mistake, replay.puzzle), Tone::warning};
    const bool solved = replay.puzzle.isGoal(replay.positionAfter(replay.moves.size()));
    Message message{fmt::format(fmt::runtime(solved ? "Solved in {moves}." : "Not solved after {moves}."),
                                "moves"_a = made)};
    if (replay.goesOn)
        message.headline = fmt::format("The review ends after the first {moves}.", "moves"_a = made);
    if (review.pending) {
        message.detail = judging;
    } else if (review.distances.empty()) {
        message.detail = "This puzzle is beyond the coach's exact range, so the moves are not judged.";
    } else if (review.wasted.empty()) {
        message.detail =
            solved && !replay.goesOn ? "A perfect game: no move was wasted." : "No move was wasted.";
        message.tone = Tone::success;
    } else {
        message.detail = fmt::format(
            fmt::runtime(review.wasted.size() == 1
                             ? "One move was wasted, at a cost of {cost}. The minimum is {minimum}."
                             : "{wasted} moves were wasted, at a cost of {cost}. The minimum is {minimum}."),
            "minimum"_a = grouped(review.distances.front()), "wasted"_a = grouped(review.wasted.size()),
            "cost"_a = moves(review.distances.back() + replay.moves.size() - review.distances.front()));
    }
    return message;
}

std::string betterMove(const WastedMove& wasted, std::span<const std::string> labels) {
    if (!wasted.better)
        return "The goal had been reached already.";
    const auto [disc, move] = *wasted.better;
    return fmt::format("Better: disc {disc} from {from} to {to}.", "disc"_a = numberOf(disc),
                       "from"_a = label(move.from, labels), "to"_a = label(move.to, labels));
}

Message describe(const WastedMove& wasted) {
    return {withMove("Move {number}, disc {disc} from {from} to {to}, cost {cost}.", wasted.made,
                     "number"_a = grouped(wasted.number), "cost"_a = moves(wasted.cost)),
            betterMove(wasted), Tone::warning};
}

Message describe(const Review& review, std::size_t move) {
    const Replay& replay = review.replay;
    if (const WastedMove* next = review.wastedAfter(move))
        return describe(*next);
    if (move == replay.moves.size())
        return summarise(review);
    return {withMove("Next, move {number}: disc {disc} from {from} to {to}.", replay.moves[move],
                     "number"_a = grouped(move + 1)),
            review.distances.empty() ? "" : toGo(review.distances[move])};
}

} // namespace hanoi::words
