#include "words/study.hpp"

#include <fmt/format.h>

#include "catalogue/digits.hpp"
#include "core/text.hpp"
#include "words/controls.hpp"
#include "words/numbers.hpp"

namespace hanoi::words::study {

std::string puzzleNumber(std::size_t number, std::size_t of) {
    return fill(tr("Puzzle {number} of {all}"), {{"number", number}, {"all", of}});
}

std::string_view movesLeft(const Count& moves) {
    // Translators: It stands under the number.
    return pluralForm("move left", "moves left", moves);
}

std::vector<std::string> rules(const Rules& rules) {
    return {tr("You will see discs on pegs, and a goal. Move the discs from peg to peg until they reach it."),
            rule(rules), howToMove(Controls::pointer).whole(),
            tr("If a puzzle limits your moves or your time, what is left is shown above the board.")};
}

std::string row(std::size_t number, bool isPractice) {
    return fill(isPractice ? tr("Row {row} · practice") : tr("Row {row}"), {{"row", number}});
}

std::string minimum(const Count& moves) {
    return plural("Minimum: {count} move", "Minimum: {count} moves", moves);
}

std::string moveLimit(const Count& moves) {
    return plural("Limit: {count} move", "Limit: {count} moves", moves);
}

std::string overMinimum(const Count& moves) {
    return plural("Limit: {count} move over the minimum", "Limit: {count} moves over the minimum", moves);
}

std::string timeLimit(Duration time) {
    return fill(
        tr("Time: {seconds} s"),
        {{"seconds", withDecimalMark(fmt::format("{}", std::chrono::duration<double>(time).count()))}});
}

std::string trials(std::size_t count) {
    return plural("{count} trial", "{count} trials", count);
}

std::string participants(std::size_t count) {
    return plural("{count} participant", "{count} participants", count);
}

std::string copiedColumns(std::span<const std::string> names) {
    if (names.empty())
        return {};
    return fill(tr("Copied to the results: {columns}"),
                {{"columns", text::shorten(text::printable(text::join(names, ", ")), 200)}});
}

} // namespace hanoi::words::study
