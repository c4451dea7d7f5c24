#pragma once

#include <span>
#include <string>
#include <string_view>

#include "words/game.hpp"

/// What stands around the board: the goal, the score and the result.
namespace hanoi::words {

namespace caption {

inline constexpr Phrase product = tr("Tower of Hanoi");
inline constexpr Phrase minimum = tr("under a number", "minimum");
inline constexpr Phrase limit = tr("under a number", "limit");
inline constexpr Phrase time = tr("under a number", "time");
inline constexpr std::string_view unknown = "–";

} // namespace caption

/// The goals by their pegs if they are towers, else as positions.
std::string goalNames(const Puzzle& puzzle);

/// "Move the tower to C", as a title and as a sentence.
std::string goal(const Puzzle& puzzle);
std::string goalSentence(const Puzzle& puzzle);

/// The word under the number of moves.
std::string_view movesCaption(const Count& moves);

/// "C · goal"
std::string goalBadge(Peg peg);

/// The title over a game that has ended, and its moves against the minimum.
Message verdict(const Snapshot& game);

/// Under the pictures of the goals: "goal", "either goal", "3 of 5 goals"
std::string goalsPictured(std::size_t pictured, std::size_t goals);

inline constexpr Phrase goalPicture = tr("This is what to build:");
inline constexpr Phrase otherGoalPicture = tr("Or this:");
inline constexpr Phrase startPicture = tr("This is where you stand:");

/// "Moves used: 2 of 7"
std::string progress(const Snapshot& game);

/// "Cyclic · 5 discs"
std::string subject(const Setup& setup);

/// The moves and the clock.
std::string status(const Snapshot& game);

/// "goal: 3 1", under a peg that is to have these discs.
std::string wanted(std::span<const Disc> stack);

/// Both name the size that would do.
std::string tooSmall(int columns, int rows);
std::string towersTooLarge(int columns, int rows);

} // namespace hanoi::words
