#include "words/check.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "notation/positions.hpp"
#include "notation/values.hpp"
#include "words/coach.hpp"
#include "words/numbers.hpp"
#include "words/problems.hpp"

namespace hanoi::words {

using namespace fmt::literals;

namespace {

/// "B", or "B (aux)" where the list has its own name for it.
std::string pegLabel(Peg peg, const PegNames& names) {
    const std::string own = ownName(peg, names);
    return own.empty() ? toText(peg)
                       : fmt::format("{letter} ({name})", "letter"_a = letterOf(peg), "name"_a = own);
}

PegNames pegLabels(const Rules& rules, const PegNames& names) {
    PegNames labels;
    for (const Peg peg : rules.pegs())
        labels.push_back(pegLabel(peg, names));
    return labels;
}

std::string placeLabel(const Position& position, const PegNames& names = {}) {
    constexpr std::size_t mostLetters = 24;
    const auto peg = position.towerPeg();
    return peg ? pegLabel(*peg, names) : text::shorten(toText(position), mostLetters);
}

std::string goalLabels(const Puzzle& puzzle, const PegNames& names = {}) {
    std::vector<std::string> labels;
    for (const Position& goal : puzzle.goals())
        labels.push_back(placeLabel(goal, names));
    return anyOf(std::move(labels));
}

std::string aboutMinimum(const std::optional<Distance>& minimum) {
    if (!minimum)
        return "The minimum is not known: this puzzle is beyond the exact range.";
    return fmt::format(fmt::runtime(minimum->proven ? "The minimum is {moves}."
                                                    : "The best known solution has {moves}, and is not "
                                                      "proven to be the shortest."),
                       "moves"_a = moves(minimum->moves));
}

std::string aboutWaste(const WastedMove& wasted, const PegNames& labels) {
    const auto [disc, move] = wasted.made;
    return fmt::format("The first wasted move is move {number}: disc {disc} from {from} to {to}. {better}",
                       "number"_a = grouped(wasted.number), "disc"_a = numberOf(disc),
                       "from"_a = label(move.from, labels), "to"_a = label(move.to, labels),
                       "better"_a = betterMove(wasted, labels));
}

std::optional<std::string> aboutWrongPeg(const Judgement& list) {
    const Puzzle& puzzle = list.replay.puzzle;
    const PegNames& names = list.reading.pegNames;
    if (!list.reached.towerPeg() || puzzle.goalPegs().empty())
        return std::nullopt;
    return fmt::format("The tower is on the wrong peg: it is on {peg}, and the goal is {goal}.",
                       "peg"_a = placeLabel(list.reached, names), "goal"_a = goalLabels(puzzle, names));
}

std::string aboutRemaining(const std::optional<Distance>& remaining) {
    if (!remaining)
        return "How far the goal is from there is not known.";
    return fmt::format(fmt::runtime(remaining->proven ? "The goal is still {moves} away."
                                                      : "The best known way to the goal takes {moves} more."),
                       "moves"_a = moves(remaining->moves));
}

std::string quotedLine(const Quote& quote) {
    return fmt::format("Line {line} says: {text}", "line"_a = quote.line, "text"_a = quote.text);
}

std::string aboutMistake(const Judgement& list) {
    return explainMistake(*list.replay.mistake, list.replay.puzzle, list.reading.pegNames);
}

std::string aboutLines(const Reading& reading) {
    if (!reading.firstMove)
        return "Read no moves.";
    return fmt::format(fmt::runtime(reading.lastLine > reading.firstMove->line
                                        ? "Read lines {first} to {last}, starting with '{text}'."
                                        : "Read line {first}: '{text}'."),
                       "first"_a = reading.firstMove->line, "last"_a = reading.lastLine,
                       "text"_a = text::shorten(reading.firstMove->text, 40));
}

std::optional<std::string> aboutNames(const Rules& rules, const PegNames& names) {
    std::vector<std::string> pairs;
    for (const Peg peg : rules.pegs())
        if (const std::string own = ownName(peg, names); !own.empty())
            pairs.push_back(fmt::format("{name} = {letter}", "name"_a = own, "letter"_a = letterOf(peg)));
    if (pairs.empty())
        return std::nullopt;
    return fmt::format("Pegs: {pairs}.", "pairs"_a = text::join(pairs, ", "));
}

std::string aboutAssumptions(const Judgement& list) {
    const Puzzle& puzzle = list.replay.puzzle;
    std::vector<std::string> parts;
    if (list.inferred.discs)
        parts.push_back(discs(puzzle.discs()));
    if (list.inferred.pegs)
        parts.push_back(fmt::format("{count} pegs", "count"_a = puzzle.rules().pegCount()));
    if (list.inferred.start && puzzle.discs() > 0)
        parts.push_back(fmt::format("start on {start}", "start"_a = placeLabel(puzzle.start())));
    if (list.inferred.goal && puzzle.discs() > 0)
        parts.push_back(fmt::format("goal {goal}", "goal"_a = goalLabels(puzzle)));
    if (parts.empty())
        return "Nothing was assumed about the puzzle.";
    return fmt::format("Assumed: {parts}.", "parts"_a = text::join(parts, ", "));
}

bool hasSeveralLists(const Reading& reading) {
    return reading.lists > 1 && !reading.inAnswerBlock;
}

std::string aboutLists(const Reading& reading) {
    return fmt::format("The text has {lists} lists, and the last complete one counts.",
                       "lists"_a = grouped(reading.lists));
}

std::string mainFinding(const Judgement& list) {
    if (list.verdict == Verdict::illegal)
        return fmt::format("Move {number}, line {line}: {reason}", "number"_a = grouped(list.legalMoves + 1),
                           "line"_a = list.mistakeAt->line, "reason"_a = aboutMistake(list));
    if (list.verdict == Verdict::unfinished)
        return aboutWrongPeg(list).value_or(aboutRemaining(list.remaining));
    if (list.firstWasted)
        return fmt::format("The first wasted move is move {number}.",
                           "number"_a = grouped(list.firstWasted->number));
    return list.minimum && list.minimum->proven ? "" : aboutMinimum(list.minimum);
}

} // namespace

Message verdictOn(const Judgement& list) {
    const auto headline = [&list](std::string_view sentence) {
        return fmt::format(fmt::runtime(sentence), "moves"_a = moves(list.moves),
                           "number"_a = grouped(list.legalMoves + 1), "total"_a = grouped(list.moves));
    };
    if (list.verdict == Verdict::optimal)
        return {headline("Optimal: {moves}, the fewest possible."), {}, Tone::success};
    if (list.verdict == Verdict::solved)
        return {headline("Solved in {moves}."), aboutMinimum(list.minimum), Tone::success};
    if (list.verdict == Verdict::unfinished)
        return {headline("Unfinished after {moves}."), aboutMinimum(list.minimum), Tone::warning};
    return {headline("Illegal: move {number} of {total} breaks the rules."), aboutMinimum(list.minimum),
            Tone::warning};
}

Message verdictOn(const Problem& unreadable) {
    return {"Unreadable.", explain(unreadable), Tone::warning};
}

std::vector<std::string> findings(const Judgement& list) {
    if (list.verdict == Verdict::illegal)
        return {"  " + quotedLine(*list.mistakeAt), aboutMistake(list)};
    std::vector<std::string> found;
    if (list.verdict == Verdict::unfinished) {
        if (auto wrongPeg = aboutWrongPeg(list))
            found.push_back(std::move(*wrongPeg));
        found.push_back(aboutRemaining(list.remaining));
    }
    if (list.firstWasted)
        found.push_back(
            aboutWaste(*list.firstWasted, pegLabels(list.replay.puzzle.rules(), list.reading.pegNames)));
    return found;
}

std::string boardTitle(const Judgement& list) {
    if (list.verdict != Verdict::illegal)
        return list.verdict == Verdict::unfinished ? "The board at the end:" : "";
    const Refusal& mistake = *list.replay.mistake;
    if (mistake.reason == Reason::noSuchPeg)
        return "The board before that move:";
    // Its line may have many moves.
    return fmt::format("The board before that move, from {from} to {to}:",
                       "from"_a = pegLabel(mistake.move.from, list.reading.pegNames),
                       "to"_a = pegLabel(mistake.move.to, list.reading.pegNames));
}

std::string howItWasRead(const Judgement& list) {
    const Reading& reading = list.reading;
    std::vector<std::string> sentences{aboutLines(reading)};
    if (reading.inAnswerBlock)
        sentences.emplace_back("The last <answer> block counts.");
    if (hasSeveralLists(reading))
        sentences.push_back(aboutLists(reading));
    if (auto names = aboutNames(list.replay.puzzle.rules(), reading.pegNames))
        sentences.push_back(std::move(*names));
    if (reading.discs == Reading::Discs::fromZero)
        sentences.emplace_back("The list's disc 0 is disc 1 here.");
    sentences.push_back(aboutAssumptions(list));
    return text::join(sentences, " ");
}

std::vector<std::string> reviewNotes(const Judgement& list) {
    std::vector<std::string> notes;
    if (list.legalMoves > list.replay.moves.size())
        notes.push_back(fmt::format("The whole list: {verdict}", "verdict"_a = verdictOn(list).headline));
    if (list.mistakeAt)
        notes.push_back(quotedLine(*list.mistakeAt));
    notes.push_back(howItWasRead(list));
    return notes;
}

std::string explainMistake(const Refusal& mistake, const Puzzle& puzzle, const PegNames& names) {
    const PegNames labels = pegLabels(puzzle.rules(), names);
    if (mistake.reason == Reason::noSuchPeg)
        return fmt::format("It names a peg that does not exist. The pegs are {first} to {last}.",
                           "first"_a = labels.front(), "last"_a = labels.back());
    if (mistake.reason == Reason::noSuchDisc)
        return fmt::format("It names a disc that does not exist. The puzzle has {discs}.",
                           "discs"_a = discs(puzzle.discs()));
    return explain(mistake, puzzle.rules(), labels);
}

std::string ownName(Peg peg, const PegNames& names) {
    if (indexOf(peg) >= names.size() || text::toLower(names[indexOf(peg)]) == text::toLower(toText(peg)))
        return {};
    return text::shorten(text::printable(names[indexOf(peg)]), 20);
}

std::string briefFinding(const Judgement& list) {
    std::string finding = mainFinding(list);
    if (!hasSeveralLists(list.reading))
        return finding;
    return Message{aboutLists(list.reading), finding}.whole();
}

std::string briefPuzzle(const Judgement& list) {
    const Puzzle& puzzle = list.replay.puzzle;
    std::string_view form = "{discs}, {start} to {goal}{mark}";
    if (puzzle.discs() == 0)
        form = "{discs}{mark}";
    else if (puzzle.rules().pegCount() != limits::fewestPegs)
        form = "{discs}, {pegs} pegs, {start} to {goal}{mark}";
    return fmt::format(fmt::runtime(form), "discs"_a = discs(puzzle.discs()),
                       "pegs"_a = puzzle.rules().pegCount(), "start"_a = placeLabel(puzzle.start()),
                       "goal"_a = goalLabels(puzzle), "mark"_a = list.inferred.any() ? " *" : "");
}

std::string movesRead(std::uint64_t count) {
    return fmt::format("Read {moves}. Ctrl-C stops.", "moves"_a = moves(count));
}

std::string checkingFile(std::size_t number, std::size_t files, std::uint64_t movesRead) {
    return fmt::format("File {number} of {files}: read {moves}. Ctrl-C stops.", "number"_a = grouped(number),
                       "files"_a = grouped(files), "moves"_a = moves(movesRead));
}

std::string linesJudged(std::uint64_t count) {
    return fmt::format("At line {line}. Ctrl-C stops.", "line"_a = grouped(count));
}

std::string emptyFolder(std::string_view path) {
    return fmt::format("{folder}: The folder has no files to judge.", "folder"_a = text::printable(path));
}

CommandHelp help::check() {
    return {"Judge move lists, as people, programs and models write them.",
            {{"hanoi solve 4 | hanoi check", "A program's output"},
             {"hanoi check class --discs 4 --to C --csv", "A folder, for a spreadsheet"},
             {"hanoi check --batch replies.jsonl", "Answers to many puzzles"}},
            "[FILE...]"};
}

} // namespace hanoi::words
