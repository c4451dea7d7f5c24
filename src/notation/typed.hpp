#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/problem.hpp"
#include "rules/count.hpp"
#include "rules/pieces.hpp"

/// What a player types during a game.
namespace hanoi {

/// A whole number as people write it anywhere: "1023", "1,023", "1.023" or "1 023". "1 3" is a move.
std::optional<Count> parseTypedNumber(std::string_view typed);

/// Removes the first word, and the spaces after it, from text that starts with no space.
std::string_view takeWord(std::string_view& typed);

/// The peg that a key stands for: A or 1, B or 2, and so on.
std::optional<Peg> pegOfKey(char key);

/// A name without control characters or surrounding spaces. It may be empty.
Result<std::string> parseName(std::string_view typed);

} // namespace hanoi
