#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "rules/pieces.hpp"
#include "words/commands.hpp"

/// The words of the handout and the worksheet. Those on a page are Markdown, as in a chapter.
namespace hanoi::words::paper {

inline constexpr Phrase title = tr("The Tower of Hanoi");
inline constexpr Phrase aboutHandout =
    tr("The story, the recursion and the proof. Play along with coins of different sizes, or with the live "
       "boards of the program hanoi. The answers to the questions are at the end.");
inline constexpr Phrase contents = tr("Contents");
inline constexpr Phrase answers = tr("Answers");

std::string figureTitle(std::string_view step);
std::string afterMoves(std::size_t count);

/// "3 moves: A→B, A→C, B→C."
std::string solution(std::span<const DiscMove> made);

std::string bestSplit(std::size_t parked);

std::string sheetTitle(std::uint64_t seed, bool key);
inline constexpr std::array pupil{tr("Name"), tr("Date")};
inline constexpr Phrase rules =
    tr("Move one disc at a time, from the top of a peg. Never put a disc on a smaller one.");

inline constexpr Phrase finishTitle = tr("Finish the position");
std::string finishPrompt(Peg goal, std::size_t count);
inline constexpr std::array moveHeads{tr("column heading", "Move"), tr("column heading", "Disc"),
                                      tr("column heading", "From"), tr("column heading", "To")};

inline constexpr Phrase whichDiscTitle = tr("Which disc moves?");
std::string whichDiscPrompt(std::size_t count);
inline constexpr std::array whichDiscHeads{tr("column heading", "Move"), tr("In binary"),
                                           tr("column heading", "Disc")};

inline constexpr Phrase tableTitle = tr("Fill in the table");
inline constexpr Phrase tablePrompt =
    tr("`H_n` is the fewest moves that carry a tower of `n` discs to another peg.");
inline constexpr std::array tableHeads{tr("Discs, `n`"), tr("Moves, `H_n`")};

/// Two of its formulas stand apart, as {first} and {second}, so that either can be left out.
struct ProofLine {
    Phrase sentence;
    std::array<std::string_view, 2> formulas;
};

inline constexpr Phrase proofTitle = tr("Complete the proof");
inline constexpr Phrase proofPrompt = tr("We show by induction that `H_n = 2^n - 1` for every tower.");
inline constexpr std::array<ProofLine, 5> proof{{
    // Translators: {first} and {second} are formulas, or gaps for them.
    {tr("**Base case.** For one disc, `H_1 =` {first}. The formula agrees: {second} `= 1`."),
     {"1", "2^1 - 1"}},
    {tr("**Hypothesis.** Suppose that it holds for some number `k` of discs: {first} = {second}."),
     {"H_k", "2^k - 1"}},
    {tr("**Step.** With one disc more, {first} discs must go aside, the largest must move, and the others "
        "must follow it. So `H_{k+1} =` {second}."),
     {"k", "2H_k + 1"}},
    {tr("By the hypothesis, that is `2 * (`{first}`) + 1`, or {second} `- 2 + 1`."), {"2^k - 1", "2^{k+1}"}},
    {tr("So `H_{k+1} =` {first}: the formula holds for {second} discs too, and therefore for every tower."),
     {"2^{k+1} - 1", "k + 1"}},
}};

inline constexpr std::string_view handoutOption = "Write the whole lesson as a page to print";

CommandHelp worksheetHelp();
inline constexpr std::string_view sheetOption = "The page to write (required)";
inline constexpr std::string_view seedOption =
    "A number that always gives the same sheet (default: a new one)";
inline constexpr std::string_view answersOption = "Fill in the answers: the key to the sheet with that seed";

std::string seedChosen(std::uint64_t seed, bool key);

} // namespace hanoi::words::paper
