#pragma once

#include <string>

#include "core/problem.hpp"

namespace hanoi::words {

/// In the place of a file's name.
inline constexpr std::string_view standardInput = "standard input";
inline constexpr std::string_view standardOutput = "standard output";

inline constexpr std::string_view noSuchPeg = "There is no peg {peg}: the pegs are A to {last}.";

/// The cause in a sentence, after the file and line if it has them. Users' text in it is safe to print.
std::string explain(const Problem& problem);

/// Whether its sentence speaks of an option of the command line.
bool namesAnOption(Fault fault);

} // namespace hanoi::words
