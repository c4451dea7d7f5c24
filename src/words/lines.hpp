#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "notation/typed_move.hpp"
#include "play/snapshot.hpp"
#include "play/watch.hpp"
#include "words/game.hpp"

/// What the game of typed lines says, also on the pages of the full screen. A name may be empty.
namespace hanoi::words {

inline constexpr std::string_view askLevel = "Which level: 1, 2 or 3?";
inline constexpr std::string_view notALevel = "Sorry, that is not one of the levels. Please type 1, 2 or 3.";
inline constexpr std::string_view notAnAnswer = "Please type yes or no, or help for more.";
inline constexpr std::string_view goalPicture = "This is what to build:";
inline constexpr std::string_view otherGoalPicture = "Or this:";
inline constexpr std::string_view startPicture = "This is where you stand:";
inline constexpr std::string_view afterAGame =
    "Type review to go through this game, or new for another kind.";
inline constexpr std::string_view reviewComesLater =
    "The review comes when the game is over. Until then, try hint.";
inline constexpr std::string_view askTarget = "To which peg?";
inline constexpr std::string_view askReview = "Review:";
inline constexpr std::string_view textChartTitle =
    "Distance to the goal after each move (^ marks a wasted move):";
inline constexpr std::string_view askKind = "Which game? (Enter keeps this one)";
inline constexpr std::string_view askFileToOpen = "Open which file?";
inline constexpr std::string_view askFileToSave = "Save to which file?";
inline constexpr std::string_view codeToShare = "To play the same puzzle, type new and this code:";
inline constexpr std::string_view notSaved = "The file stays as it was.";
inline constexpr std::string_view nameCommand = "name";

/// What is typed after new, in the order of Kind.
inline constexpr std::array<std::string_view, 6> kindWords{"classic",  "challenge", "cyclic",
                                                           "adjacent", "pegs",      "scrambled"};

inline constexpr std::string_view howToType =
    "To move, type two pegs, such as A C. Type hint, help or quit at any time.";
inline constexpr std::string_view howToTypeInFull =
    "To move, type two pegs: ac, a c, 1 3 and a to c all "
    "move a disc from A to C. Or type one peg to lift its "
    "top disc, and then the peg to put it on. You can also name the disc, as in disc 1 to c, and type "
    "several moves on one line.";
inline constexpr std::string_view restOfLineLeft = "The rest of that line was not played.";

std::string askName(std::string_view remembered);
std::string playingAs(std::string_view name);
std::string welcome(std::string_view name);
std::string farewell(std::string_view name);

/// "Moves used: 2 of 7"
std::string progress(const Snapshot& game);

/// The prompt for a move, or for where the held disc goes.
std::string askMove(const Snapshot& game);

/// The offer of another game after `finished`.
std::string askAgain(const Setup& finished);

Message askDiscOrPeg(const TwoMeanings& typed);
/// Reads "disc" or "peg", with or without the number.
std::optional<TypedMove> meaningNamed(std::string_view typed, const TwoMeanings& asked);
/// For a line that is no move or command, if its first word is nearly a command.
std::optional<std::string> suggestion(std::string_view typed, std::span<const std::string_view> commands);

enum class Answer : std::uint8_t { yes, no, more };

std::optional<Answer> answerNamed(std::string_view typed);

/// Reads "2" or "level 2".
std::optional<Level> levelNamed(std::string_view typed);

/// The commands that can be typed, a line each.
std::vector<std::string> commandList();

/// The games on offer, a line each, and how to ask for one.
std::vector<std::string> kindList();

std::string askToReplace(std::string_view file);
std::string savedIn(std::string_view file);

/// What can be typed in Watch and in a review. `board` works in a game too.
enum class Steering : std::uint8_t { next, back, play, pause, faster, slower, stop, close, tryAgain, board };

/// A word or its first letter, which for B is back, for P play and for S stop. An empty line is `next`.
std::optional<Steering> steeringNamed(std::string_view typed);

std::vector<std::string> watchControls();
std::vector<std::string> reviewControls();

/// Empty while it plays, since the line has been typed by the time it is read.
std::string askWatch(const Watch& watch);
std::string speedOf(const Watch& watch);

} // namespace hanoi::words
