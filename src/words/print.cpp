#include "words/print.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "words/numbers.hpp"

namespace hanoi::words::paper {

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

std::string sheetTitle(std::uint64_t seed, bool key) {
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

CommandHelp worksheetHelp() {
    return {"Write exercises to print, or their key.",
            {{"hanoi worksheet --html sheet.html --seed 7", "The same sheet every time"},
             {"hanoi worksheet --html key.html --seed 7 --answers", "Its key"}}};
}

std::string seedChosen(std::uint64_t seed, bool key) {
    return fill(key ? tr("This is the key to worksheet {seed}. For the sheet, use --seed {seed}.\n")
                    : tr("This is worksheet {seed}. For its key, add --seed {seed} --answers.\n"),
                {{"seed", seed}});
}

} // namespace hanoi::words::paper
