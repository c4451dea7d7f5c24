#pragma once

#include "solver/pool.hpp"

namespace hanoi {

/// Counts the three-peg puzzles of a length without listing them. None past limits::countingSteps.
///
/// The discs are placed from the largest down, in the start and in the goal at once. Each placement adds a
/// known number of moves to each solution that may be the shortest. All that the smaller discs need to know
/// is those sums, and the pegs that they must gather on and scatter from. Few sums can still come to the
/// length, so the placements lead to few different states, and the ways through them are counted.
std::optional<Pool> threePegPool(const Puzzle& puzzle, Goals goals, const Count& length);

} // namespace hanoi
