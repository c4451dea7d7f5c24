#pragma once

#include <cstddef>
#include <cstdint>

/// Every limit of the product. docs/commands.md states them for users.
namespace hanoi::limits {

inline constexpr std::size_t fewestPegs = 3;
inline constexpr std::size_t pegs = 26;
inline constexpr std::size_t discs = 10'000;

/// The map of all positions has 243 of them, and more cannot be told apart.
inline constexpr std::size_t mapDiscs = 5;
inline constexpr std::size_t fewestMorePegs = 4; ///< in the kind of game that has more pegs
inline constexpr std::size_t playablePegs = 6;
inline constexpr std::size_t playableDiscs = 64;

inline constexpr std::uint64_t searchedPositions = std::uint64_t{1} << 32; // 4^16
inline constexpr std::uint64_t tabledPositions = std::uint64_t{1} << 24;   // 4^12
/// Classic rules on four pegs have a search of their own, which takes four discs more.
inline constexpr std::uint64_t fourPegGain = 256;
/// Past those limits, a search goes on for this many steps: enough for positions that are near each other.
inline constexpr std::uint64_t nearSteps = std::uint64_t{1} << 23;
inline constexpr std::uint64_t searchBytes = std::uint64_t{8} << 30;
/// Without a table, `check` searches for each list anew, so each search must be short.
inline constexpr std::uint64_t checkedPositions = std::uint64_t{1} << 20;
inline constexpr std::size_t scrambleSteps = 250'000;
/// Counting the puzzles of a length: the steps on three pegs, and the positions of all the searches on more.
inline constexpr std::size_t countingSteps = 500'000;
inline constexpr std::uint64_t countingPositions = std::uint64_t{1} << 28; // 4^14
/// Where they cannot be counted, so many are drawn in search of one that fits.
inline constexpr std::size_t scrambleTries = 50;

/// The page, and each of its Workers, has this much memory. The largest table takes 38 MiB to make.
inline constexpr std::size_t pageMemoryBytes = std::size_t{512} << 20;
inline constexpr std::uint64_t pageSearchedPositions = tabledPositions;
/// Three times what a browser stores for a page.
inline constexpr std::size_t importedBytes = std::size_t{16} << 20;

/// The records that a game shows. `hanoi records` lists them all.
inline constexpr std::size_t recordsPerPuzzle = 5;

/// Undo leads back through this many games that were replaced.
inline constexpr std::size_t replacedGames = 20;

/// Taking over from Watch after more moves than this starts a new game.
inline constexpr std::size_t watchedMovesKept = 4096;

inline constexpr std::uint64_t movesToTerminal = 100'000;

/// A review lists this many slips. All are on its chart, and can be stepped through.
inline constexpr std::size_t listedSlips = 2000;
/// A review goes through this many moves of a list at most.
inline constexpr std::size_t reviewedMoves = 100'000;
/// A verdict names this many of the lines that were passed over.
inline constexpr std::size_t skippedLines = 20;
/// A text is read no further after this much without a move. Each line counts as 32 bytes more.
inline constexpr std::size_t bytesWithoutMove = std::size_t{64} << 20;

/// A zip or a .docx, together with those inside it.
inline constexpr std::uint64_t archiveMembers = 100'000;
inline constexpr std::uint64_t unpackedBytes = std::uint64_t{1} << 30;
inline constexpr std::size_t archiveDepth = 2;

inline constexpr std::size_t planTrials = 10'000;
inline constexpr std::size_t planBytes = std::size_t{16} << 20;
inline constexpr std::uint64_t trialSeconds = 1'000'000;
inline constexpr std::size_t tableColumns = 16'384; ///< as in Excel
inline constexpr std::size_t rowsAboveHeader = 1000;

inline constexpr std::size_t documentBytes = std::size_t{64} << 20;
inline constexpr std::size_t linkBytes = std::size_t{1} << 20;
inline constexpr std::size_t jsonDepth = 64;
inline constexpr std::size_t styleBytes = std::size_t{64} << 10;
inline constexpr std::size_t goalMarkCharacters = 12;
inline constexpr std::size_t typedLineBytes = 4096;
inline constexpr std::size_t nameCharacters = 64;

/// A formula that is typed in the lesson. No number in it may pass 2^formulaExponent.
inline constexpr std::size_t formulaBytes = 200;
inline constexpr std::size_t formulaExponent = 256;
inline constexpr std::size_t formulaTerms = 16;

/// The map of all positions has 2^discs rows of text.
inline constexpr std::size_t textMapDiscs = 4;

} // namespace hanoi::limits
