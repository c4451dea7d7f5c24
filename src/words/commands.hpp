#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catalogue/catalogue.hpp"
#include "rules/position.hpp"
#include "solver/search.hpp"

/// What the commands say. Their help pages are in English, like the options and the manual.
namespace hanoi::words {

std::string searching(const SearchProgress& progress);

// Translators: A line of a solution. hanoi check must be able to read it: keep it plain.
inline constexpr Phrase solutionMove = tr("solve", "Move disc {disc} from {from} to {to}");

inline constexpr Phrase bestKnown =
    tr("This is the best known number of moves (Frame-Stewart). It is not proven to be the fewest.");

inline constexpr Phrase unevenScrambles =
    tr("These puzzles are too many to count, so they are not all equally likely.");
std::string minimumLeftOut(std::string_view cause);
inline constexpr Phrase studyIsOver = tr("This participant has no trial left.");

/// A line of a help page: something to type, and what it does.
struct HelpRow {
    std::string term;
    std::string_view meaning;
};

struct CommandHelp {
    std::string_view summary;
    std::vector<HelpRow> examples;
    std::string_view operands; ///< for the usage line, if they are not a puzzle
};

/// `commands` has the name and summary of each.
std::string programPage(std::span<const HelpRow> commands);

/// A command with `puzzleOptions` and no other operands also takes a puzzle as its one argument.
std::string commandPage(std::string_view name, const CommandHelp& help, std::span<const HelpRow> options,
                        std::span<const HelpRow> puzzleOptions);

std::string version(std::string_view number);

/// A line for standard error, with the program's name.
std::string complaint(std::string_view sentence);

/// Why there is no window. `cause` comes from the system.
inline constexpr Phrase noFullScreen =
    tr("The full screen needs a terminal that can place its cursor, so the game is in typed lines.");
std::string noDisplay();
std::string noWindowProgram(std::string_view cause);
std::string noProgramForTerminal(std::string_view cause);
std::string displayUnreachable(std::string_view cause);
/// A cause for that.
inline constexpr Phrase noThread = tr("the system allows no more threads");

/// Stands for a picture of the position.
std::string pictureTitle(const Position& position);

namespace help {

CommandHelp play();
CommandHelp web();
CommandHelp study();
CommandHelp challenge();
CommandHelp journey();
CommandHelp daily();
CommandHelp learn();
CommandHelp review();
CommandHelp records();
CommandHelp count();
CommandHelp solve();
CommandHelp show();
CommandHelp scramble();

inline constexpr std::string_view listStages = "List the stages, each with its code and the stars won";
inline constexpr std::string_view date = "The puzzle of that day (default: today)";
inline constexpr std::string_view dailyCode = "Write only the puzzle's code";
inline constexpr std::string_view discs = "The number of discs (default: as in the positions, else 3)";
inline constexpr std::string_view pegs = "The number of pegs (default: 3, or as the positions need)";
inline constexpr std::string_view rules =
    "classic (default), cyclic (one peg to the right, the last to A) or adjacent (neighbours only)";
inline constexpr std::string_view from =
    "The start: a peg for the whole tower (default: A), or a position with each disc's peg, largest first "
    "(ACC)";
inline constexpr std::string_view to = "The goal, likewise; any one of several wins (default: the last peg)";
inline constexpr std::string_view puzzle = "All of these in one word, such as classic/3/BBB/AAA,CCC";

inline constexpr std::string_view name = "The player's name";
inline constexpr std::string_view load = "Continue the game that was saved in FILE";
inline constexpr std::string_view noHelp = "Switch Hint and Watch off, also when the game is continued";
inline constexpr std::string_view webHtml = "Write the page to FILE, and open nothing";
inline constexpr std::string_view listChapters = "List the chapters, and how far you are in each";
inline constexpr std::string_view recordsJson = "Write JSON Lines";
inline constexpr std::string_view recordsCsv = "Write CSV, for a spreadsheet";
inline constexpr std::string_view language = "The language, such as de or ja";
inline constexpr std::string_view log = "Append every event to FILE, as JSON Lines";
inline constexpr std::string_view ui = "window, terminal, lines or spoken (default: the first that works)";
inline constexpr std::string_view playUi =
    "window, terminal, lines or spoken (default: the first that works); json for a program";
inline constexpr std::string_view challengeUi =
    "lines (default), window, terminal or spoken; json for a program";
inline constexpr std::string_view level = "1, 2 or 3: three, four or five discs";
inline constexpr std::string_view style = "Draw towers in text with the patterns in FILE";

inline constexpr std::string_view countJson = R"(Write {"moves":"7","proven":true})";
inline constexpr std::string_view solveFormat = "sentences (default), pairs, csv or json";
inline constexpr std::string_view skip = "Start at move K+1, keeping the numbering";
inline constexpr std::string_view limit = "Write at most M moves";
inline constexpr std::string_view pegNames = "Other names for the pegs, such as 1,2,3";
inline constexpr std::string_view after = "The position after K moves of the shortest solution";
inline constexpr std::string_view showFormat = "art (default), position or svg";
inline constexpr std::string_view scrambleLength = "Only starts that are exactly L moves from the goal";
inline constexpr std::string_view seed = "A number that always gives the same puzzles (default: a new one)";
inline constexpr std::string_view scrambleCount = "The number of puzzles (default: 1)";
inline constexpr std::string_view distinct = "No puzzle twice, and all equally likely";
inline constexpr std::string_view randomGoal = "The goal is a random position too";
inline constexpr std::string_view scrambleJson = "Write JSON Lines, with the minimum and the stacks";
inline constexpr std::string_view scrambleCsv = "Write CSV, with the minimum: a plan for a study";

inline constexpr std::string_view studyHtml = "Write the page for people, with the plan inside";
inline constexpr std::string_view studyUi = "json: let a program take the study, a line at a time";
inline constexpr std::string_view participant = "Whose results they are; the same ID again goes on";
inline constexpr std::string_view studyOut = "The folder for ID.trials.csv and ID.moves.csv";
inline constexpr std::string_view stopAfter = "End after N failed trials in a row";
inline constexpr std::string_view shuffle = "Order the trials by this number and the participant";
inline constexpr std::string_view collect = "Join the result files in a folder or a zip into one table";
inline constexpr std::string_view collectMoves = "With --collect: a row for each event, not for each trial";

} // namespace help

} // namespace hanoi::words
