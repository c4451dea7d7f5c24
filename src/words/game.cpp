#include "words/game.hpp"

#include <fmt/format.h>

#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "notation/positions.hpp"
#include "words/coach.hpp"
#include "words/numbers.hpp"
#include "words/problems.hpp"

namespace hanoi::words {

using namespace fmt::literals;

namespace {

/// The goals by their pegs if they are towers, else as positions.
std::string goalNames(const Puzzle& puzzle) {
    std::vector<std::string> names;
    for (const Peg peg : puzzle.goalPegs())
        names.push_back(toText(peg));
    if (names.empty())
        for (const Position& position : puzzle.goals())
            names.push_back(toText(position));
    return anyOf(std::move(names));
}

std::string aboutMove(std::string_view sentence, const DiscMove& made) {
    return fmt::format(fmt::runtime(sentence), "disc"_a = numberOf(made.disc),
                       "from"_a = letterOf(made.move.from), "to"_a = letterOf(made.move.to));
}

std::string aboutHeld(std::string_view sentence, const Held& held) {
    return fmt::format(fmt::runtime(sentence), "disc"_a = numberOf(held.disc), "peg"_a = letterOf(held.peg));
}

std::string addressed(std::string_view name, std::string_view named, std::string_view nameless) {
    return fmt::format(fmt::runtime(name.empty() ? nameless : named), "name"_a = name);
}

/// Empty where a disc may go to any peg.
std::string_view directionRule(RuleSet set) {
    switch (set) {
    case RuleSet::cyclic: return "A disc moves one peg to the right, or from the last peg to A.";
    case RuleSet::adjacent: return "A disc moves only to a neighbouring peg.";
    case RuleSet::classic: break;
    }
    return {};
}

std::string_view sentenceFor(Reason reason) {
    switch (reason) {
    case Reason::noSuchPeg: return noSuchPeg;
    case Reason::noSuchDisc: return "There is no disc {disc}.";
    case Reason::emptyPeg: return "Peg {from} is empty: there is no disc to take.";
    case Reason::discElsewhere: return "Disc {disc} is not on {from}.";
    case Reason::discCovered: return "Disc {disc} can't move: disc {obstacle} is on top.";
    case Reason::samePeg: return "Disc {disc} is on {to} already.";
    case Reason::notAllowed: return "Disc {disc} can't go from {from} to {to}. {direction}";
    case Reason::largerOnSmaller: break;
    }
    return "Disc {disc} can't go on disc {obstacle}: it is larger.";
}

Message opening(const Snapshot& game) {
    Message message{goalSentence(game.puzzle())};
    if (const auto limit = game.setup.moveLimit())
        message.detail = fmt::format("You have {moves}.", "moves"_a = moves(*limit));
    else if (game.minimum)
        message.detail = fmt::format("It can be done in {moves}.", "moves"_a = moves(*game.minimum));
    return message;
}

Message victory(const Snapshot& game, std::string_view name) {
    const std::string made = moves(game.moves);
    if (game.starred())
        return {
            addressed(name, "Congratulations, {name}: a perfect game!", "Congratulations: a perfect game!"),
            fmt::format("You won in {moves}, the fewest possible.", "moves"_a = made), Tone::success};
    std::string_view result = "You won in {moves}. It can be done in {minimum}.";
    if (game.perfect())
        result = "You won in {moves}, the fewest possible, with help. Now try it alone!";
    else if (!game.minimum)
        result = "You won in {moves}.";
    return {
        addressed(name, "Congratulations, {name}!", "Congratulations!"),
        fmt::format(fmt::runtime(result), "moves"_a = made, "minimum"_a = grouped(game.minimum.value_or(0))),
        Tone::success};
}

Message defeat(const Snapshot& game, std::string_view name) {
    return {fmt::format("Game over: you have used all {moves}.", "moves"_a = moves(game.moves)),
            addressed(name, "Good luck next time, {name}!", "Good luck next time!"), Tone::warning};
}

Message wrongPeg(Peg peg, const Puzzle& puzzle) {
    return {fmt::format("The tower is on {peg}, but the goal is {goal}.", "peg"_a = letterOf(peg),
                        "goal"_a = goalNames(puzzle)),
            "Keep going!", Tone::warning};
}

} // namespace

std::string anyOf(std::vector<std::string> choices) {
    std::string last = std::move(choices.back());
    choices.pop_back();
    if (choices.empty())
        return last;
    return fmt::format("{others} or {last}", "others"_a = text::join(choices, ", "), "last"_a = last);
}

Message narrate(const Event& event, const Snapshot& game, std::string_view name) {
    return std::visit(
        Overloaded{
            [&](event::Started started) {
                Message message = opening(game);
                if (started.broughtBack)
                    message = {"Your earlier game is back, as you left it.", message.headline};
                else if (started.resumed && game.moves > 0)
                    message = {"Your game goes on where you left it.", message.headline};
                if (game.replaced)
                    message.detail = wayBack(game);
                return message;
            },
            [&](const event::Hinted& hinted) { return advise(hinted.shown, game); },
            [](const event::WatchReady& ready) { return introduce(*ready.solution); },
            [](event::Thinking) { return Message{"Thinking...", "You can play on meanwhile."}; },
            [](event::BeyondRange) {
                return Message{
                    "This puzzle is beyond the coach's exact range.",
                    "It has too many positions to search, and the coach does not guess. The game goes on."};
            },
            [](event::Lifted lifted) { return Message{holding(lifted.held)}; },
            [](event::PutBack back) {
                return Message{aboutHeld("Disc {disc} is back on {peg}.", back.held), "That costs no move."};
            },
            [](event::Moved moved) {
                return Message{aboutMove("Disc {disc} moved from {from} to {to}.", moved.move)};
            },
            [&](const event::Refused& refused) { return refuse(refused.refusal, game.puzzle().rules()); },
            [&](event::Undone undone) {
                return Message{aboutMove("Undone: disc {disc} is back on {to}.", undone.move),
                               game.undoBringsBack() ? wayBack(game) : ""};
            },
            [](event::Redone redone) {
                return Message{aboutMove("Redone: disc {disc} moved from {from} to {to}.", redone.move)};
            },
            [](event::NothingToUndo) { return Message{"There is nothing to undo."}; },
            [](event::NothingToRedo) { return Message{"There is nothing to redo."}; },
            [&](event::WrongPeg wrong) { return wrongPeg(wrong.peg, game.puzzle()); },
            [](event::WinOutOfReach) {
                return Message{"That move has put the win out of reach.", "You can take it back, or play on.",
                               Tone::warning};
            },
            [&](event::Solved) { return victory(game, name); },
            [&](event::OutOfMoves) { return defeat(game, name); },
        },
        event);
}

Message refuse(const Refusal& refusal, const Rules& rules) {
    return {explain(refusal, rules), "That costs no move.", Tone::warning};
}

std::string_view outOfReach(const Snapshot& game) {
    return game.over() || game.winnable()
               ? ""
               : "You can no longer win. Undo gets moves back, but counts as help.";
}

std::string wayBack(const Snapshot& game) {
    if (!game.replaced)
        return {};
    return fmt::format(
        fmt::runtime(game.undoBringsBack()
                         ? "Undo brings back your unfinished game of {moves}."
                         : "Undo, past the first move, brings back your unfinished game of {moves}."),
        "moves"_a = moves(game.replaced->moves));
}

std::string label(Peg peg, std::span<const std::string> labels) {
    return indexOf(peg) < labels.size() ? labels[indexOf(peg)] : toText(peg);
}

std::string explain(const Refusal& refusal, const Rules& rules, std::span<const std::string> labels) {
    const auto [from, to] = refusal.move;
    return fmt::format(fmt::runtime(sentenceFor(refusal.reason)), "from"_a = label(from, labels),
                       "to"_a = label(to, labels), "peg"_a = letterOf(rules.has(from) ? to : from),
                       "last"_a = letterOf(rules.lastPeg()),
                       "disc"_a = numberOf(refusal.disc.value_or(Disc{})),
                       "obstacle"_a = numberOf(refusal.obstacle.value_or(Disc{})),
                       "direction"_a = directionRule(rules.set()));
}

std::string goal(const Puzzle& puzzle) {
    std::string_view sentence = "Gather all the discs on {goal}";
    if (puzzle.goalPegs().empty())
        sentence = "Reach the position {goal}";
    else if (puzzle.start().towerPeg())
        sentence = "Move the tower to {goal}";
    return fmt::format(fmt::runtime(sentence), "goal"_a = goalNames(puzzle));
}

std::string goalSentence(const Puzzle& puzzle) {
    return fmt::format("{goal}.", "goal"_a = goal(puzzle));
}

std::string holding(const Held& held) {
    return aboutHeld("You are holding disc {disc} from {peg}.", held);
}

Message warning(const Problem& problem) {
    return {explain(problem), {}, Tone::warning};
}

std::string rule(const Rules& rules) {
    const std::string_view direction = directionRule(rules.set());
    return fmt::format("{lead} Never a larger disc on a smaller one.",
                       "lead"_a = direction.empty() ? "One disc at a time." : direction);
}

std::vector<std::string> howToPlay(const Setup& setup) {
    const Puzzle& puzzle = setup.puzzle();
    std::vector<std::string> sentences{goalSentence(puzzle)};
    if (puzzle.goalPegs().empty())
        sentences.emplace_back("A position names the peg of each disc, from the largest to the smallest.");
    sentences.emplace_back("Move one disc at a time, from the top of one peg to another.");
    sentences.emplace_back("Never put a larger disc on a smaller one.");
    if (const std::string_view direction = directionRule(puzzle.rules().set()); !direction.empty())
        sentences.emplace_back(direction);
    if (setup.level())
        sentences.emplace_back("You get just enough moves to win, so make each one count.");
    return sentences;
}

std::string describe(Level level) {
    const Setup setup = Setup::challenge(level);
    return fmt::format("Level {level}: {discs} in {moves}", "level"_a = numberOf(level),
                       "discs"_a = discs(setup.puzzle().discs()),
                       "moves"_a = moves(setup.moveLimit().value_or(0)));
}

std::string_view label(Kind kind) {
    constexpr std::array labels{"Classic", "Challenge", "Cyclic", "Adjacent", "More pegs", "Scrambled"};
    return labels.at(static_cast<std::size_t>(kind));
}

std::string_view purpose(Kind kind) {
    switch (kind) {
    case Kind::classic: return "Three pegs; move the tower from A to C.";
    case Kind::challenge: return "Three levels, with no move to spare.";
    case Kind::cyclic: return "Discs go one way round: A to B to C to A.";
    case Kind::adjacent: return "Discs move only to a neighbouring peg.";
    case Kind::morePegs: return "Four to six pegs give room for shortcuts.";
    case Kind::scrambled: break;
    }
    return "Gather the discs from a random start.";
}

std::string_view label(Action action) {
    switch (action) {
    case Action::undo: return "Undo";
    case Action::redo: return "Redo";
    case Action::restart: return "Restart";
    case Action::hint: return "Hint";
    case Action::watch: return "Watch";
    case Action::review: return "Review";
    case Action::newGame: return "New…";
    case Action::code: return "Copy the puzzle's code";
    case Action::records: return "Records";
    case Action::save: return "Save to a file…";
    case Action::open: return "Open a file…";
    case Action::help: return "How to play";
    case Action::quit: break;
    }
    return "Quit";
}

std::string_view purpose(Action action) {
    switch (action) {
    case Action::undo: return "Take back the last move";
    case Action::redo: return "Make the move that you took back";
    case Action::restart: return "Start this game again";
    case Action::hint: return "Get a hint; ask again for more";
    case Action::watch: return "Watch the solution from here";
    case Action::review: return "Go through the game that has ended";
    case Action::newGame: return "Start another kind of game";
    case Action::code: return "Get this puzzle's code, to share it";
    case Action::records: return "Show the best results";
    case Action::save: return "Save this game to a file";
    case Action::open: return "Open a saved game";
    case Action::help: return "Show the rules and the controls";
    case Action::quit: break;
    }
    return "Leave the game";
}

} // namespace hanoi::words
