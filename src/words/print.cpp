#include "words/print.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "words/course.hpp"
#include "words/numbers.hpp"

namespace hanoi::words::paper {

std::string routeName(const lesson::Route& route) {
    if (route == lesson::wholeLesson())
        return caption::wholeLesson;
    if (route == lesson::lecture())
        return caption::lecture;
    const std::size_t first = route.front().chapter + 1;
    const std::size_t last = route.back().chapter + 1;
    return first == last ? fill(tr("Chapter {number}"), {{"number", first}})
                         : fill(tr("Chapters {first} to {last}"), {{"first", first}, {"last", last}});
}

Message handoutSaved(std::string_view file) {
    return {tr("The handout is saved. Open it in a browser to print it."), text::printable(file),
            Tone::success};
}

std::string figureTitle(std::string_view step) {
    return fill(tr("The diagram for \"{step}\""), {{"step", step}});
}

std::string afterMoves(std::size_t count) {
    return plural("After {count} move", "After {count} moves", count);
}

std::string solution(std::span<const DiscMove> made) {
    std::vector<std::string> arrows;
    arrows.reserve(made.size());
    for (const auto& [disc, move] : made)
        arrows.push_back(fmt::format("{}\u2060→\u2060{}", letterOf(move.from), letterOf(move.to)));
    return fill(tr("**{moves}:** {list}."),
                {{"moves", moves(made.size())}, {"list", text::join(arrows, ", ")}});
}

std::string bestSplit(std::size_t parked) {
    return plural("**Park {count} disc.**", "**Park {count} discs.**", parked);
}

std::string sheetTitle(std::uint64_t seed, std::size_t copy, bool key) {
    if (copy > 0)
        return fill(key ? tr("Answers to worksheet {seed}, copy {copy}")
                        : tr("Worksheet {seed}, copy {copy}"),
                    {{"seed", seed}, {"copy", copy}});
    return fill(key ? tr("Answers to worksheet {seed}") : tr("Worksheet {seed}"), {{"seed", seed}});
}

std::string finishPrompt(Peg goal, std::size_t count) {
    return plural("Bring every disc to peg **{goal}** in {count} move.",
                  "Bring every disc to peg **{goal}** in {count} moves.", count, {{"goal", goal}});
}

std::string whichDiscPrompt(std::size_t count) {
    return plural("A tower of {count} disc is solved in the fewest moves. Write each move's number in "
                  "binary, and use it to find the disc that moves.",
                  "A tower of {count} discs is solved in the fewest moves. Write each move's number in "
                  "binary, and use it to find the disc that moves.",
                  count);
}

std::string job(const lesson::Call& call) {
    const Values pegs{{"from", call.move.from}, {"to", call.move.to}};
    if (call.tower)
        return plural("{count} disc from {from} to {to}", "{count} discs from {from} to {to}",
                      numberOf(call.largest), pegs);
    return fill(tr("disc {disc} from {from} to {to}"), {{"disc", numberOf(call.largest)}, pegs[0], pegs[1]});
}

std::string splitsPrompt(std::size_t count) {
    return plural("A tower of {count} disc has four pegs. Some discs are parked, the rest move on three "
                  "pegs, and the parked ones follow. Count the moves.",
                  "A tower of {count} discs has four pegs. Some discs are parked, the rest move on three "
                  "pegs, and the parked ones follow. Count the moves.",
                  count);
}

std::string tracePrompt(std::size_t number) {
    return fill(tr("The first column is the call that starts it all. Stop the program as it prints **move "
                   "{number}**, and write the arguments of each call that has not yet returned."),
                {{"number", number}});
}

CommandHelp worksheetHelp() {
    return {"Write exercises to print, or their key.",
            {{"hanoi worksheet --html sheet.html --seed 7", "The same sheet every time"},
             {"hanoi worksheet --html key.html --seed 7 --answers", "Its key"},
             {"hanoi worksheet --html class.html --chapters 3-5 --copies 4", "Four different sheets"}}};
}

std::string seedChosen(std::uint64_t seed, bool key) {
    return fill(key ? tr("This is the key to worksheet {seed}. For the sheet, use --seed {seed}.\n")
                    : tr("This is worksheet {seed}. For its key, add --seed {seed} --answers.\n"),
                {{"seed", seed}});
}

} // namespace hanoi::words::paper
