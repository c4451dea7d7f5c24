#pragma once

#include "words/game.hpp"

/// What a participant and a researcher read. A participant's sentences neither praise nor blame.
namespace hanoi::words::study {

inline constexpr Phrase participantId = tr("Participant ID");
inline constexpr Phrase enter = tr("after typing an ID", "Continue");
inline constexpr Phrase resumed = tr("This ID has begun the study before, and goes on from here.");
inline constexpr Phrase practice = tr("a trial that does not count", "Practice");
inline constexpr Phrase start = tr("a trial", "Start");
inline constexpr Phrase preparing = tr("One moment…");
inline constexpr Phrase matchTheGoal = tr("Arrange the discs as in the goal");
inline constexpr Phrase timeLeft = tr("under a number", "time left");
inline constexpr Phrase solved = tr("The goal is reached.");
inline constexpr Phrase outOfMoves = tr("There are no moves left.");
inline constexpr Phrase outOfTime = tr("The time is up.");

inline constexpr Phrase giveUp = tr("Give up");
inline constexpr Phrase askToGiveUp = tr("Give up this puzzle?");
inline constexpr Phrase aboutGivingUp = tr("You cannot come back to it.");
inline constexpr Phrase leave = tr("a study", "Leave");
inline constexpr Phrase askToLeave = tr("Leave the study?");
inline constexpr Phrase aboutLeaving = tr("What you have done so far is kept.");
inline constexpr Phrase aboutLeavingTrial =
    tr("What you have done so far is kept, but you cannot come back to this puzzle.");

inline constexpr Phrase finished = tr("That was the last puzzle. Thank you.");
inline constexpr Phrase finishedEarlier = tr("This ID has already finished the study.");
inline constexpr Phrase paused = tr("You have left the study.");
inline constexpr Phrase stopped = tr("The study has stopped.");
inline constexpr Phrase goOn = tr("Go on with the study");
inline constexpr Phrase download = tr("Download the results");
inline constexpr Phrase beforeDownload = tr("Download the results, and give the file to the researcher.");
inline constexpr Phrase afterDownload = tr("The file is among your downloads. Give it to the researcher.");
inline constexpr Phrase nextParticipant = tr("Next participant");
inline constexpr Phrase erase = tr("Remove from this browser");
inline constexpr Phrase askToErase = tr("Remove these results from this browser?");
inline constexpr Phrase aboutErasing = tr("The file that you downloaded will be the only copy.");

/// "Puzzle 3 of 12"
std::string puzzleNumber(std::size_t number, std::size_t of);
/// The words under the number.
std::string_view movesLeft(const Count& moves);
/// They give nothing of the first puzzle away.
std::vector<std::string> rules(const Rules& rules);

inline constexpr Phrase title = tr("Run a study");
inline constexpr Phrase about =
    tr("Turn a spreadsheet of trials into one file for your participants, and their results into one table. "
       "Nothing leaves this device.");
inline constexpr Phrase planStep = tr("1. Make the participants' file");
// Translators: The names of the columns stay in English.
inline constexpr Phrase aboutPlan = tr(
    "Drop a plan here: a CSV file with one trial a row. Its column puzzle has a code or a number of discs. "
    "It may also have max_moves, time_limit, practice, help and instructions.");
inline constexpr Phrase choosePlan = tr("Choose a plan…");
inline constexpr Phrase examplePlan = tr("Download an example");
inline constexpr Phrase stopAfter = tr("Stop after this many failures in a row");
inline constexpr Phrase shuffle = tr("Shuffle for each participant, with this seed");
inline constexpr Phrase downloadPage = tr("Download the participants' file");
inline constexpr Phrase earlierTrials = tr("Earlier trials");
inline constexpr Phrase laterTrials = tr("Later trials");
inline constexpr Phrase withHelp = tr("Hints and undo");
inline constexpr Phrase resultsStep = tr("2. Join the results");
inline constexpr Phrase aboutResults =
    tr("Drop the files that came back here, or a folder or a zip of them.");
inline constexpr Phrase downloadTrials = tr("Download the trials");
inline constexpr Phrase downloadMoves = tr("Download the moves");

std::string row(std::size_t number, bool isPractice);
std::string minimum(const Count& moves);
std::string moveLimit(const Count& moves);
std::string overMinimum(const Count& moves);
std::string timeLimit(Duration time);
std::string trials(std::size_t count);
std::string participants(std::size_t count);
/// Empty for none.
std::string copiedColumns(std::span<const std::string> names);

} // namespace hanoi::words::study
