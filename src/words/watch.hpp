#pragma once

#include <string>

#include "play/watch.hpp"
#include "words/game.hpp"

/// Watching a solution.
namespace hanoi::words {

namespace caption {

inline constexpr Phrase playFilm = tr("Play the solution");
inline constexpr Phrase pause = tr("Pause");
inline constexpr Phrase step = tr("Next move");
inline constexpr Phrase stepBack = tr("Previous move");
inline constexpr Phrase scrubber = tr("Place in the solution");
inline constexpr Phrase goToMove = tr("Go to move");
inline constexpr Phrase speed = tr("Speed, in moves a second");
inline constexpr Phrase takeOver = tr("Take over");
inline constexpr Phrase resume = tr("run a film", "Play");
inline constexpr Phrase stepping = tr("go move by move", "Step");
inline constexpr Phrase pace = tr("Speed");
inline constexpr Phrase goTo = tr("Go to");

} // namespace caption

/// The start of a Watch.
Message introduce(const Solution& solution);

/// The move that a Watch has just shown, and how far it is.
Message describe(const Watch& watch);

/// "Move 3 of 31"
std::string moveOf(const Count& at, const Count& length);

/// "2/s"
std::string speed(int movesPerSecond);

/// After taking over from Watch, and after closing it.
Message yourTurn();
Message watchClosed();

/// "move 0 of 15", or briefly "0/15"
std::string placeInFilm(const Count& at, const Count& length, bool brief);

/// Empty while it plays, since the line has been typed by the time it is read.
std::string askWatch(const Watch& watch);
std::string speedOf(const Watch& watch);

std::string askMove(const Watch& watch);

} // namespace hanoi::words
