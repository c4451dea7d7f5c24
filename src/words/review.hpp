#pragma once

#include <span>
#include <string>

#include "coach/review.hpp"
#include "words/game.hpp"

/// Going through a game that has been played.
namespace hanoi::words {

namespace caption {

inline constexpr Phrase wastedMoves = tr("WASTED MOVES");
inline constexpr Phrase nextWasted = tr("Next slip");
inline constexpr Phrase tryAgain = tr("Try again from here");
inline constexpr Phrase backToGame = tr("Back to the game");
inline constexpr Phrase tryFromHere = tr("Try from here");

} // namespace caption

/// Over the chart of a review, whose axis runs between these distances.
std::string chartTitle(const Count& lowest, const Count& highest);

inline constexpr Phrase judging = tr("Judging the moves…");

/// "Solved in 7 moves."
std::string solvedIn(const Count& moves);

/// The whole of a review in two lines.
Message summarise(const Review& review);

/// What to do instead. Labels, if any, take the place of the pegs' letters.
std::string betterMove(const WastedMove& wasted, std::span<const std::string> labels = {});

/// "Move 4, disc 1 from B to A, cost 2 moves." and the better move.
Message describe(const WastedMove& wasted);

/// What the player did next, after this many moves of a review.
Message describe(const Review& review, std::size_t move);

inline constexpr Phrase reviewComesLater = tr("The review comes when the game is over.");
inline constexpr Phrase helpIsOff = tr("Hint and Watch are switched off in this game.");
inline constexpr Phrase askReview = tr("prompt", "Review:");
inline constexpr Phrase textChartTitle = tr("Distance to the goal after each move (^ marks a wasted move):");

} // namespace hanoi::words
