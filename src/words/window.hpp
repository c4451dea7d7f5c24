#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "words/game.hpp"

/// What is said around a drawn board: in the window, and some of it on the full screen.
namespace hanoi::words {

namespace caption {

inline constexpr std::string_view product = "Tower of Hanoi";
inline constexpr std::string_view kindOfGame = "Kind of game";
inline constexpr std::string_view fewerDiscs = "Fewer discs";
inline constexpr std::string_view moreDiscs = "More discs";
inline constexpr std::string_view menu = "Menu";
inline constexpr std::string_view systemTheme = "Follow the system";
inline constexpr std::string_view lightTheme = "Light";
inline constexpr std::string_view darkTheme = "Dark";
inline constexpr std::string_view reducedMotion = "Reduce motion";
inline constexpr std::string_view fullScreen = "Full screen";
inline constexpr std::string_view minimum = "minimum";
inline constexpr std::string_view limit = "limit";
inline constexpr std::string_view time = "time";
inline constexpr std::string_view unknown = "–";
inline constexpr std::string_view howToPlay = "How to play";
inline constexpr std::string_view controls = "CONTROLS";
inline constexpr std::string_view gotIt = "Got it";
inline constexpr std::string_view playAgain = "Play again";
inline constexpr std::string_view playFilm = "Play the solution";
inline constexpr std::string_view pause = "Pause";
inline constexpr std::string_view step = "Next move";
inline constexpr std::string_view stepBack = "Previous move";
inline constexpr std::string_view scrubber = "Place in the solution";
inline constexpr std::string_view goToMove = "Go to move";
inline constexpr std::string_view speed = "Speed, in moves a second";
inline constexpr std::string_view closeWatch = "Close";
inline constexpr std::string_view takeOver = "Take over";
inline constexpr std::string_view wastedMoves = "WASTED MOVES";
inline constexpr std::string_view nextWasted = "Next slip";
inline constexpr std::string_view tryAgain = "Try again from here";
inline constexpr std::string_view backToGame = "Back to the game";

} // namespace caption

/// The word under the number of moves.
std::string_view movesCaption(const Count& moves);

/// "2/s"
std::string speed(int movesPerSecond);

/// "C · goal"
std::string goalBadge(Peg peg);

/// "5 discs", or "Level 2" in a challenge.
std::string sizeOf(const Setup& setup);

/// narrate(), with a word on the pointer and the keys where a new player needs one.
Message inWindow(const Event& event, const Snapshot& game, std::string_view name);

Message howToMove();

/// After taking over from Watch, and after closing it.
Message yourTurn();
Message watchClosed();

/// The title over a game that has ended, and its moves against the minimum.
Message verdict(const Snapshot& game);

/// "One more disc" or "Next level"
std::string_view nextStep(const Setup& setup);

struct Control {
    std::string input;
    std::string effect;
};

std::vector<Control> windowControls(const Rules& rules);

} // namespace hanoi::words
