#pragma once

#include "core/random.hpp"
#include "print/worksheet.hpp"

/// The exercises that both kinds of sheet draw.
namespace hanoi::paper {

Worksheet::Ending drawEnding(std::size_t discs, Random& random);

/// One move of each disc: numbers drawn evenly would mostly belong to the smallest.
std::vector<Worksheet::NumberedMove> drawMoves(Random& random);

/// The four smallest towers and four larger ones, two of which are given by their moves.
std::vector<Worksheet::Column> drawTable(Random& random);

} // namespace hanoi::paper
