#include "words/commands.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "notation/positions.hpp"

#include "words/numbers.hpp"

namespace hanoi::words {

std::string searching(const SearchProgress& progress) {
    // Translators: This and the next are the parts of "Searching: {depth}, {seen}."
    const std::string depth = plural("{count} move deep", "{count} moves deep", progress.depth);
    const std::string seen = plural("{count} position seen", "{count} positions seen", progress.positions);
    return fill(tr("Searching: {depth}, {seen}. Ctrl-C stops."), {{"depth", depth}, {"seen", seen}});
}

std::string minimumLeftOut(std::string_view cause) {
    // Translators: {cause} is a sentence.
    return fill(tr("The minimum is left out where it is not known. {cause}"), {{"cause", cause}});
}

namespace {

constexpr std::size_t pageColumns = 79;

std::string paragraph(std::string_view sentences) {
    return text::wrapped(sentences, pageColumns) + '\n';
}

std::string table(std::string_view heading, std::span<const HelpRow> rows) {
    if (rows.empty())
        return {};
    const auto termWidth = [](const HelpRow& row) { return text::width(row.term); };
    const std::size_t margin = termWidth(*std::ranges::max_element(rows, {}, termWidth)) + 4;
    std::string lines = '\n' + paragraph(heading);
    for (const auto& [term, meaning] : rows)
        lines += text::pad("  " + term, margin) +
                 text::join(text::wrap(meaning, pageColumns - margin), '\n' + std::string(margin, ' ')) +
                 '\n';
    return lines;
}

std::string withCause(std::string_view sentence, std::string_view cause) {
    const std::string_view firstLine = text::trim(text::split(text::trim(cause), '\n').front());
    return fill(sentence, {{"cause", text::printable(firstLine)}});
}

} // namespace

std::string programPage(std::span<const HelpRow> commands) {
    const std::vector<HelpRow> examples{{"hanoi", "Play"},
                                        {"hanoi challenge", "Win within the move limit"},
                                        {"hanoi solve 4", "List the 15 moves for four discs"}};
    const std::vector<HelpRow> more{{"hanoi COMMAND --help", "A command's options and examples"},
                                    {"hanoi --version", "The version of this program"}};
    return "The Tower of Hanoi, to play and to solve.\n\nUsage: hanoi [COMMAND] [OPTIONS]\n" +
           table("Commands:", commands) + table("Examples:", examples) + table("More:", more);
}

std::string commandPage(std::string_view name, const CommandHelp& help, std::span<const HelpRow> options,
                        std::span<const HelpRow> puzzleOptions) {
    const bool takesPuzzle = !puzzleOptions.empty() && help.operands.empty();
    const std::string_view operands = takesPuzzle ? "[PUZZLE]" : help.operands;
    const std::string_view usage = operands.empty() ? "\nUsage: hanoi {command} [OPTIONS]\n"
                                                    : "\nUsage: hanoi {command} {operands} [OPTIONS]\n";
    return paragraph(help.summary) + fill(usage, {{"command", name}, {"operands", operands}}) +
           table("Options:", options) +
           table(takesPuzzle ? "PUZZLE is a number of discs, a puzzle code, or these options:"
                             : "A move list's puzzle is worked out from the list, unless these name it:",
                 puzzleOptions) +
           table("Examples:", help.examples);
}

std::string version(std::string_view number) {
    return fill("hanoi {number}\n", {{"number", number}});
}

std::string complaint(std::string_view sentence) {
    return fill("hanoi: {sentence}\n", {{"sentence", sentence}});
}

std::string noDisplay() {
    return tr("There is no display for a window, so the game is in the terminal.");
}

std::string noWindowProgram(std::string_view cause) {
    return withCause(tr("The game is in the terminal, because hanoi-window cannot be run: {cause}"), cause);
}

std::string displayUnreachable(std::string_view cause) {
    return withCause(tr("The game is in the terminal, because the display cannot be used: {cause}"), cause);
}

std::string noProgramForTerminal(std::string_view cause) {
    return withCause(tr("The display cannot be used, and hanoi cannot be run for a terminal game: {cause}"),
                     cause);
}

std::string pictureTitle(const Position& position) {
    if (position.discs() == 0)
        return tr("Tower of Hanoi with no discs");
    return fill(tr("Tower of Hanoi in position {position}"),
                {{"position", text::shorten(toText(position), pageColumns)}});
}

namespace help {

CommandHelp play() {
    return {"Play freely, in a window or in the terminal.",
            {{"hanoi play 5", "Five discs"},
             {"hanoi play --ui lines", "Type the moves"},
             {"hanoi play 4 --ui json", "A line of JSON for each move"}}};
}

CommandHelp web() {
    return {"Play in the browser, or write the game as one file.",
            {{"hanoi web 5", "Five discs"}, {"hanoi web --html hanoi.html", "A file to send or to publish"}}};
}

CommandHelp study() {
    return {"Give a spreadsheet of trials to people or programs.",
            {{"hanoi study plan.csv --html study.html", "One file for all participants"},
             {"hanoi study --collect returned", "Their results as one table"}},
            "[PLAN]"};
}

CommandHelp challenge() {
    return {"Play with no move to spare, at one of three levels.",
            {{"hanoi challenge", "Asks for a name and a level"},
             {"hanoi challenge 2 --name Ada", "Starts level 2 at once"}},
            "[LEVEL]"};
}

CommandHelp journey() {
    return {"Go from stage to stage, one new idea at a time.",
            {{"hanoi journey", "Open the map"}, {"hanoi journey 19", "Play stage 19"}},
            "[STAGE]"};
}

CommandHelp daily() {
    return {"Play the puzzle of the day, the same for everyone.",
            {{"hanoi daily", "Today's"}, {"hanoi daily --date 2025-01-31 --code", "The code of that day's"}}};
}

CommandHelp learn() {
    return {"Learn the story, the method and the proof, by doing.",
            {{"hanoi learn", "Go on where you left off"}, {"hanoi learn 3 --ui lines", "Chapter 3, as text"}},
            "[CHAPTER]"};
}

CommandHelp review() {
    return {"Go through a game or a move list, and see what went wrong.",
            {{"hanoi review", "The last finished game"},
             {"hanoi review game.json --ui lines", "A saved game, as text"},
             {"hanoi review moves.txt --discs 4", "A list, up to its mistake"}},
            "[FILE]"};
}

CommandHelp records() {
    return {"List the games that were won, best first for each puzzle.",
            {{"hanoi records", "As tables"}, {"hanoi records --csv > class.csv", "For a spreadsheet"}}};
}

CommandHelp count() {
    return {"Give the fewest moves that solve a puzzle.",
            {{"hanoi count 64", "The tower of the legend"},
             {"hanoi count --from ACB --to A,C", "From a position to either edge"}}};
}

CommandHelp solve() {
    return {"List the moves of a shortest solution.",
            {{"hanoi solve 4", "All 15 moves"},
             {"hanoi solve 10 --format csv", "For a spreadsheet"},
             {"hanoi solve 64 --skip 999999 --limit 1", "The millionth move"}}};
}

CommandHelp show() {
    return {"Draw a puzzle's start, or a position along its solution.",
            {{"hanoi show --from ACB", "Draw a position"}, {"hanoi show 5 --after 16", "Just past halfway"}}};
}

CommandHelp scramble() {
    return {"Make puzzles with random starts, and write their codes.",
            {{"hanoi scramble 5", "Five discs, anywhere"},
             {"hanoi scramble 6 --length 20 --count 30", "Thirty puzzles of 20 moves"},
             {"hanoi scramble 4 --distinct --count 9 --csv", "Nine different ones, as a table"},
             {"hanoi scramble 4 --seed 7", "The same puzzle every time"}}};
}

} // namespace help

} // namespace hanoi::words
