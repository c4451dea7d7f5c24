#pragma once

#include <string>
#include <vector>

#include "lesson/exercise.hpp"
#include "words/game.hpp"

/// What is said in the place of pictures, for a screen reader.
namespace hanoi::words::spoken {

inline constexpr Phrase howToHearTheBoard = tr("Type board to hear where the discs are, bottom first.");
inline constexpr Phrase keyToBlock = tr("All the discs above the largest move together, as one block.");

/// "A has 3 and 2." A held disc is left out.
std::string contents(const Position& position, Peg peg, std::optional<Held> held = {});

/// "A has 3 and 2. B is empty. C has 1."
std::string board(const Position& position, std::size_t pegs, std::optional<Held> held = {});

/// "Disc 1 to C. A has 3 and 2." If it took more than one disc to get there, the whole board.
std::string change(const Position& before, const Position& after, std::size_t pegs);

/// words::narrate(), with what a move leaves behind.
Message narrate(const Event& event, const Snapshot& game, std::string_view name);

/// "The labels: A is initial, B is auxiliary, C is target."
std::string roles(const lesson::CallTree& calls);

/// What a step of the lesson shows along with its board, a line each.
std::vector<std::string> companion(const lesson::StageView& view);

/// Screen readers skip most signs. "1–3" becomes "1 to 3".
std::string ranges(std::string prose);

/// "2^n - 1" becomes "2 to the power n, minus 1".
std::string formulas(std::string_view prose);

/// A row of a table, with commas between its columns.
std::string row(std::string_view columns);

} // namespace hanoi::words::spoken
