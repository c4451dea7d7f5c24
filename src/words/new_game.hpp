#pragma once

#include <string>
#include <string_view>

#include "catalogue/catalogue.hpp"
#include "play/kinds.hpp"
#include "play/setup.hpp"

/// Choosing a game.
namespace hanoi::words {

namespace what {

// Translators: It is the {what} in "'{text}' is not a choice for {what}." and the like.
inline constexpr Phrase level = tr("what is asked for", "level");
inline constexpr Phrase pegs = tr("what is asked for", "pegs");
inline constexpr Phrase discs = tr("what is asked for", "discs");

} // namespace what

namespace caption {

inline constexpr Phrase kindOfGame = tr("Kind of game");
inline constexpr Phrase fewerDiscs = tr("Fewer discs");
inline constexpr Phrase moreDiscs = tr("More discs");
inline constexpr Phrase playAgain = tr("Play again");
inline constexpr Phrase newGame = tr("New game");
inline constexpr Phrase fewerPegs = tr("Fewer pegs");
inline constexpr Phrase morePegs = tr("One more peg");
inline constexpr Phrase puzzleCode = tr("Puzzle code");
inline constexpr Phrase codeAdvice = tr("Share this code, or paste one, to play the same puzzle.");
inline constexpr Phrase start = tr("begin a game", "Start");
inline constexpr Phrase codeCopied = tr("The puzzle's code is copied.");
inline constexpr Phrase fewer = tr("fewer discs", "Fewer");
inline constexpr Phrase pegs = tr("Pegs");
inline constexpr Phrase byCodePurpose = tr("Play a puzzle that someone has shared.");
inline constexpr Phrase askCode = tr("Its code:");
inline constexpr Phrase codeExample = tr("Type or paste a puzzle's code, such as classic/3/BBB/AAA,CCC.");
inline constexpr Phrase codeToChoose = tr("To play the same puzzle, choose New, then Code, and type this:");

} // namespace caption

/// "Level 1: 3 discs in 7 moves"
std::string describe(Level level);

/// "Cyclic", and what that means in a line.
std::string_view label(Kind kind);
std::string_view purpose(Kind kind);

/// "5 discs", or "Level 2" in a challenge.
std::string sizeOf(const Setup& setup);

/// "One more disc" or "Next level"
std::string_view nextStep(const Setup& setup);

/// "4 pegs"
std::string pegsOf(const Rules& rules);

inline constexpr Phrase askLevel = tr("Which level: 1, 2 or 3?");
inline constexpr Phrase notALevel = tr("Sorry, that is not one of the levels. Please type 1, 2 or 3.");
inline constexpr Phrase askKind = tr("Which game? (Enter keeps this one)");
inline constexpr Phrase codeToShare = tr("To play the same puzzle, type new and this code:");

/// The offer of another game after `finished`.
std::string askAgain(const Setup& finished);

/// "5 discs on 4 pegs", between arrows.
std::string sizeChooser(std::size_t discs, std::size_t pegs);

} // namespace hanoi::words
