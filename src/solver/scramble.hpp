#pragma once

#include <functional>
#include <optional>

#include "core/random.hpp"
#include "rules/count.hpp"
#include "rules/puzzle.hpp"
#include "solver/search.hpp"

namespace hanoi {

/// Gives the puzzle with a new start at each call. A seed gives the same ones in every release.
using Scrambler = std::function<Result<Puzzle>(Random&)>;

/// Any position of the puzzle's discs on its pegs, all equally likely.
Position randomPosition(const Puzzle& puzzle, Random& random);

/// Keeps the rules and the goals. The starts are exactly `length` moves from the nearest goal; with no
/// length, they are any positions but the goals. Searches once if a length is asked for on four or more pegs.
Result<Scrambler> scramblerFor(const Puzzle& puzzle, const std::optional<Count>& length,
                               const SearchOptions& options = {});

} // namespace hanoi
