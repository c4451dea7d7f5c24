#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "notation/typed_move.hpp"
#include "play/kinds.hpp"
#include "words/game.hpp"

/// Prompts, and the words that are typed at them. Those are grammar, and English in every language.
namespace hanoi::words {

namespace typed {

inline constexpr std::string_view back = "back";
inline constexpr std::string_view skip = "skip";
inline constexpr std::string_view tryAgain = "try";

} // namespace typed

// Translators: yes, no, more and help are typed in English.
inline constexpr Phrase notAnAnswer = tr("Please type yes or no, or help for more.");
inline constexpr Phrase afterAGame = tr("Type review to go through this game, or new for another kind.");
inline constexpr Phrase askTarget = tr("To which peg?");
inline constexpr std::string_view nameCommand = "name";
/// What is typed after new, in the order of Kind.
inline constexpr std::array<std::string_view, 6> kindWords{"classic",  "challenge", "cyclic",
                                                           "adjacent", "pegs",      "scrambled"};
inline constexpr Phrase restOfLineLeft = tr("The rest of that line was not played.");

/// The prompt for a move, or for where the held disc goes.
std::string askMove(const Snapshot& game);

Message askDiscOrPeg(const TwoMeanings& typed);
/// Reads "disc" or "peg", with or without the number.
std::optional<TypedMove> meaningNamed(std::string_view typed, const TwoMeanings& asked);
/// For a line that is no move or command, if its first word is nearly a command.
std::optional<std::string> suggestion(std::string_view typed, std::span<const std::string_view> commands);

enum class Answer : std::uint8_t { yes, no, more };

std::optional<Answer> answerNamed(std::string_view typed);

/// Reads "2" or "level 2".
std::optional<Level> levelNamed(std::string_view typed);

/// The games on offer, a line each, and how to ask for one.
std::vector<std::string> kindList();

/// What can be typed in Watch and in a review. `board` works in a game too.
enum class Steering : std::uint8_t { next, back, play, pause, faster, slower, stop, close, tryAgain, board };

/// A word or its first letter, which for B is back, for P play and for S stop. An empty line is `next`.
std::optional<Steering> steeringNamed(std::string_view typed);

enum class LessonCommand : std::uint8_t { next, back, chapter, move, look, board };

/// Whole words only, since a letter may be a peg or an answer.
std::optional<LessonCommand> lessonCommandNamed(std::string_view typed);

} // namespace hanoi::words
