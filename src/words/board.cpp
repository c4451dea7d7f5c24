#include "words/board.hpp"

#include "core/text.hpp"
#include "notation/positions.hpp"
#include "words/new_game.hpp"
#include "words/numbers.hpp"

namespace hanoi::words {

std::string goalNames(const Puzzle& puzzle) {
    std::vector<std::string> names;
    for (const Peg peg : puzzle.goalPegs())
        names.push_back(toText(peg));
    if (names.empty())
        for (const Position& position : puzzle.goals())
            names.push_back(toText(position));
    return anyOf(std::move(names));
}

std::string goal(const Puzzle& puzzle) {
    std::string_view sentence = tr("Gather all the discs on {goal}");
    if (puzzle.goalPegs().empty())
        sentence = tr("Reach the position {goal}");
    else if (puzzle.start().towerPeg())
        sentence = tr("Move the tower to {goal}");
    return fill(sentence, {{"goal", goalNames(puzzle)}});
}

std::string goalSentence(const Puzzle& puzzle) {
    return fill(tr("{goal}."), {{"goal", goal(puzzle)}});
}

std::string_view movesCaption(const Count& moves) {
    // Translators: It stands under the number.
    return pluralForm("move", "moves", moves);
}

std::string goalBadge(Peg peg) {
    return fill(tr("{peg} · goal"), {{"peg", peg}});
}

Message verdict(const Snapshot& game) {

    if (game.outcome == Outcome::lost)
        return {tr("Out of moves"), tr("Good luck next time."), Tone::warning};
    if (game.assisted)
        return {tr("Solved with help"),
                plural("{count} move. Now try it alone!", "{count} moves. Now try it alone!", game.moves),
                Tone::success};
    if (game.perfect())
        return {tr("Perfect!"),
                plural("{count} move, the fewest possible", "{count} moves, the fewest possible", game.moves),
                Tone::success};
    if (!game.minimum)
        return {tr("Solved!"), moves(game.moves), Tone::success};
    return {tr("Solved!"),
            plural("{count} move; the minimum is {minimum}", "{count} moves; the minimum is {minimum}",
                   game.moves, {{"minimum", grouped(*game.minimum)}}),
            Tone::success};
}

std::string goalsPictured(std::size_t pictured, std::size_t goals) {
    if (pictured < goals)
        return plural("{pictured} of {count} goal", "{pictured} of {count} goals", goals,
                      {{"pictured", pictured}});
    if (goals == 1)
        return tr("goal");
    return goals == 2 ? tr("either goal") : tr("any of these goals");
}

std::string progress(const Snapshot& game) {
    const std::string used = grouped(game.moves);
    if (const auto limit = game.setup.moveLimit())
        return fill(tr("Moves used: {used} of {limit}"), {{"used", used}, {"limit", *limit}});
    if (game.minimum)
        return fill(tr("Moves: {used} (minimum {minimum})"),
                    {{"used", used}, {"minimum", grouped(*game.minimum)}});
    return fill(tr("Moves: {used}"), {{"used", used}});
}

std::string subject(const Setup& setup) {
    return fill("{kind} · {size}", {{"kind", label(kindOf(setup))}, {"size", sizeOf(setup)}});
}

std::string status(const Snapshot& game) {
    return fill("{moves}   {time}", {{"moves", progress(game)}, {"time", clock(game.time)}});
}

std::string wanted(std::span<const Disc> stack) {
    std::vector<std::string> numbers;
    for (const Disc disc : stack)
        numbers.push_back(std::to_string(numberOf(disc)));
    return stack.empty() ? tr("goal: empty")
                         : fill(tr("goal: {discs}"), {{"discs", text::join(numbers, " ")}});
}

std::string tooSmall(int columns, int rows) {
    return fill(tr("The terminal is too small. Make it at least {columns} by {rows}, or press Q to quit."),
                {{"columns", columns}, {"rows", rows}});
}

std::string towersTooLarge(int columns, int rows) {
    return fill(tr("The terminal is too small to draw these towers: they need {columns} by {rows}."),
                {{"columns", columns}, {"rows", rows}});
}

} // namespace hanoi::words
