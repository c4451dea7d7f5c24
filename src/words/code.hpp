#pragma once

#include "lesson/code/trace.hpp"
#include "words/game.hpp"

/// What is said about the recursive function and its run.
namespace hanoi::words::code {

inline constexpr Phrase back = tr("a debugger's button", "Step back");
inline constexpr Phrase into = tr("a debugger's button", "Into");
inline constexpr Phrase over = tr("a debugger's button", "Over");
inline constexpr Phrase out = tr("a debugger's button", "Out");
inline constexpr Phrase run = tr("a debugger's button", "Run");
inline constexpr Phrase rewind = tr("a debugger's button", "Rewind");
inline constexpr Phrase backPurpose = tr("Take back one step of the run");
inline constexpr Phrase intoPurpose = tr("Run one line, and follow it into a call");
inline constexpr Phrase overPurpose = tr("Run one line, with all of its call");
inline constexpr Phrase outPurpose = tr("Run until this call returns");
inline constexpr Phrase runPurpose = tr("Run to the end");
inline constexpr Phrase rewindPurpose = tr("Go back to the start of the run");
inline constexpr Phrase takeBack = tr("a line of code", "Remove");
inline constexpr Phrase takeBackPurpose = tr("Remove the last line");
inline constexpr Phrase addPurpose = tr("Add this line to the function");

inline constexpr Phrase listing = tr("The code");
inline constexpr Phrase stack = tr("of calls", "Stack");
inline constexpr Phrase line = tr("of code", "line");
inline constexpr Phrase output = tr("Your program's output");

inline constexpr Phrase addLines = tr("Add the function's lines, in the order in which they should run.");
inline constexpr Phrase fillGaps = tr("Each ? must become src, dst or aux.");
inline constexpr Phrase howToPrint = tr("This prints a move, but any clear wording will do.");

/// What is about to happen, or how the run has ended.
Message describe(const lesson::code::Moment& moment);

/// "Calls: 5 · Most frames: 4 · Moves: 2"
std::string tally(const lesson::code::Moment& moment);

/// "Line 4, peg 2"
std::string slotName(std::size_t number, std::size_t peg);

/// "Line 2: if n equals 0"
std::string spokenLine(std::size_t number, std::string_view source);

/// "Frame 1: n 3, src A, dst C, aux B, line 4."
std::string spokenFrame(std::size_t number, std::span<const std::string> names,
                        std::span<const std::string> values);

// In line mode.
inline constexpr Phrase askToStep = tr("Enter steps into. Or over, out, back, run:");
inline constexpr Phrase askToStepOrAnswer = tr("Your answer (or Enter, over, out, back, run):");
inline constexpr Phrase askForLine = tr("A line's number to add it, undo or run:");
inline constexpr Phrase askForPegs = tr("The pegs for the gaps, such as dst aux src:");
inline constexpr Phrase askToMend = tr("New pegs for a line (4 dst aux src), undo or back:");
inline constexpr Phrase askForOutput = tr("Paste the output, then type check:");
inline constexpr Phrase otherLanguages = tr("Type python, java or c++");
inline constexpr Phrase cannotDoThat = tr("That cannot be done just now. Type help to see what can.");
std::string askForMoreOutput(std::size_t lines);
std::vector<std::string> typedControls();

// On paper.
inline constexpr Phrase traceOnPaper =
    tr("Follow the program by hand. Write down each call with its arguments, and each move.");
inline constexpr Phrase itPrints = tr("It prints:");
inline constexpr Phrase ownOnPaper =
    tr("Write the program, and save what it prints as a file. This judges it: {command}");

} // namespace hanoi::words::code
