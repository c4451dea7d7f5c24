#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "checker/judgement.hpp"
#include "words/commands.hpp"
#include "words/game.hpp"

/// What is said about a move list.
namespace hanoi::words {

/// "Optimal: 7 moves, the fewest possible."
Message verdictOn(const Judgement& list);
Message verdictOn(const Problem& unreadable);

/// The paragraphs that follow the verdict: the mistake, or what is wasted or left to do, and the minimum.
std::vector<std::string> findings(const Judgement& list);

/// Over the picture of the board. Empty for a list that needs none.
std::string boardTitle(const Judgement& list);

/// How the list was read, and what was assumed.
std::string howItWasRead(const Judgement& list);

/// What a review says about a list, besides its own summary.
std::vector<std::string> reviewNotes(const Judgement& list);

/// Why a list's move cannot be made. It does not repeat a peg or a disc that does not exist.
std::string explainMistake(const Refusal& mistake, const Puzzle& puzzle, const PegNames& names = {});

/// The list's own name for a peg, safe to show. Empty if that is the peg's letter, or is not known.
std::string ownName(Peg peg, const PegNames& names);

/// For a row of a table: the main finding, and "3 discs, A to C".
std::string briefFinding(const Judgement& list);
std::string briefPuzzle(const Judgement& list);

/// Progress lines.
std::string movesRead(std::uint64_t count);
std::string checkingFile(std::size_t number, std::size_t files, std::uint64_t movesRead);
std::string linesJudged(std::uint64_t count);

inline constexpr Phrase typeTheMoves =
    tr("Type or paste the moves, then press Ctrl-D. Or name a file instead.");
inline constexpr Phrase typeTheBatch = tr("Type or paste the lines, then press Ctrl-D.");

std::string emptyFolder(std::string_view path);

/// For the window, while a file is read.
inline constexpr Phrase readingList = tr("Reading the moves…");

namespace help {

CommandHelp check();

inline constexpr std::string_view listDiscs = "The number of discs. Give it when you grade.";
inline constexpr std::string_view listPegs = "The number of pegs";
inline constexpr std::string_view listFrom =
    "The start: a peg for the whole tower, or a position with each disc's peg, largest first (ACC)";
inline constexpr std::string_view listTo =
    "The goal, likewise; any one of several wins (default: a tower on any other peg)";
inline constexpr std::string_view listPegNames = "What the list calls the pegs, from the left, such as 1,2,3";
inline constexpr std::string_view strict = "Allow nothing but moves";
inline constexpr std::string_view checkJson = "Write one JSON object a line";
inline constexpr std::string_view checkCsv = "Write CSV, with one row a file";
inline constexpr std::string_view batch =
    "Judge JSON Lines that have id, puzzle, answer and perhaps peg_names; - is standard input";

} // namespace help

} // namespace hanoi::words
