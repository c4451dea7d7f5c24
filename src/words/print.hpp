#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "lesson/calls.hpp"
#include "lesson/route.hpp"
#include "rules/pieces.hpp"
#include "words/commands.hpp"
#include "words/game.hpp"

/// The words of the handout and the worksheet. Those on a page are Markdown, as in a chapter.
namespace hanoi::words::paper {

inline constexpr Phrase title = tr("The Tower of Hanoi");
inline constexpr Phrase aboutHandout =
    tr("The story, the recursion and the proof. Play along with coins of different sizes, or with the live "
       "boards of the program hanoi.");
inline constexpr Phrase answersAtTheEnd = tr("The answers to the questions are at the end.");
inline constexpr Phrase writeMoves = tr("Play it with coins, and write down your moves.");
inline constexpr Phrase contents = tr("Contents");
inline constexpr Phrase answers = tr("Answers");

/// "The whole lesson", "Chapter 3", "Chapters 3 to 5", or the lecture
std::string routeName(const lesson::Route& route);

inline constexpr Phrase saveHandout = tr("Save a handout");
inline constexpr Phrase saveWithoutAnswers = tr("Save one without answers");
inline constexpr Phrase pageFiles = tr("Pages to print (*.html)");
Message handoutSaved(std::string_view file);

std::string figureTitle(std::string_view step);
std::string afterMoves(std::size_t count);

/// "3 moves: A→B, A→C, B→C."
std::string solution(std::span<const DiscMove> made);

std::string bestSplit(std::size_t parked);

/// Zero is no copy.
std::string sheetTitle(std::uint64_t seed, std::size_t copy, bool key);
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

struct GappedLine {
    Phrase sentence;
    std::string_view formula;
};

// Translators: {first}, {added} and {factor} are numbers.
inline constexpr Phrase inductionPrompt =
    tr("A sequence begins with `T_1 = {first}`, and goes on by `T_n = 2T_{n-1} + {added}`. "
       "Show by induction that `T_n = {factor} * 2^n - {added}`.");
inline constexpr std::array<GappedLine, 6> induction{{
    // Translators: {gap} is a formula, or room to write it.
    {tr("**Base case.** For `n = 1` the formula gives {gap}, and that is `T_1`."),
     "{factor} * 2^1 - {added} = {first}"},
    {tr("**Hypothesis.** Suppose that for some number `k`, {gap}."), "T_k = {factor} * 2^k - {added}"},
    {tr("**Step.** By the recurrence, `T_{k+1} =` {gap}."), "2T_k + {added}"},
    {tr("By the hypothesis, that is {gap}."), "2({factor} * 2^k - {added}) + {added}"},
    {tr("Multiplied out, it is {gap}."), "{factor} * 2^{k+1} - {twice} + {added}"},
    {tr("Tidied up, it is {gap}: the formula holds for the next number too."),
     "{factor} * 2^{k+1} - {added}"},
}};

inline constexpr Phrase templeTitle = tr("A smaller temple");
inline constexpr Phrase templePrompt =
    tr("The priests make one move a second. How long do these towers take them, to the nearest hour?");
inline constexpr std::array templeHeads{tr("column heading", "Discs"), tr("column heading", "Moves"),
                                        tr("column heading", "Hours")};

inline constexpr Phrase jobsTitle = tr("Three steps");
inline constexpr Phrase jobsPrompt =
    tr("Split each job into its three steps. Say what moves, from where, and where to.");
inline constexpr std::array jobsHeads{tr("The job"), tr("Step 1"), tr("Step 2"), tr("Step 3")};
/// "3 discs from A to B", "disc 4 from A to C"
std::string job(const lesson::Call& call);

inline constexpr Phrase splitsTitle = tr("Compare the splits");
std::string splitsPrompt(std::size_t count);
inline constexpr std::array splitsHeads{tr("Discs parked"), tr("Moves to park"), tr("Moves for the rest"),
                                        tr("Moves in all")};

inline constexpr Phrase traceTitle = tr("Trace the function");
std::string tracePrompt(std::size_t number);

inline constexpr Phrase adjacentTitle = tr("Neighbours only");
inline constexpr Phrase adjacentRules =
    tr("Here a disc may only move to the peg next to its own: never straight between A and C.");
inline constexpr Phrase adjacentPrompt =
    tr("Under this rule, what is the fewest number of moves that carry a tower from A to C?");
inline constexpr std::array adjacentHeads{tr("column heading", "Discs"), tr("column heading", "Moves")};
/// Names in the code, which no language changes.
inline constexpr std::array<Phrase, 4> traceHeads{{{"", "n"}, {"", "src"}, {"", "dst"}, {"", "aux"}}};

inline constexpr std::string_view handoutOption =
    "Write a page to print: the lesson, a chapter, or a range such as 3-5";
inline constexpr std::string_view noAnswersOption = "Leave the answers out of that page";

CommandHelp worksheetHelp();
inline constexpr std::string_view sheetOption = "The page to write (required)";
inline constexpr std::string_view seedOption =
    "A number that always gives the same sheet (default: a new one)";
inline constexpr std::string_view answersOption = "Fill in the answers: the key to the sheet with that seed";
inline constexpr std::string_view chaptersOption = "Ask only what these teach: 4, 3-5 or lecture";
inline constexpr std::string_view copiesOption = "Write so many different sheets into the file";

std::string seedChosen(std::uint64_t seed, bool key);

} // namespace hanoi::words::paper
