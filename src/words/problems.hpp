#pragma once

#include <string>

#include "catalogue/catalogue.hpp"
#include "core/problem.hpp"

namespace hanoi::words {

/// In the place of a file's name.
inline constexpr Phrase standardInput = tr("standard input");
inline constexpr Phrase standardOutput = tr("standard output");

inline constexpr Phrase noSuchPeg = tr("There is no peg {peg}: the pegs are A to {last}.");

/// The cause in a sentence, after the file and line if it has them. Users' text in it is safe to print.
std::string explain(const Problem& problem);

/// Whether its sentence speaks of an option of the command line.
bool namesAnOption(Fault fault);

} // namespace hanoi::words
