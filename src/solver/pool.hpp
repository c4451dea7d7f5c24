#pragma once

#include <functional>
#include <optional>

#include "rules/count.hpp"
#include "rules/puzzle.hpp"
#include "solver/search.hpp"

namespace hanoi {

/// Puzzles that are numbered from 0, each once. Seeds depend on the numbering, so it must never change.
struct Pool {
    Count size;
    std::function<Result<Puzzle>(Count number)> at;
};

/// Whether a pool's puzzles keep the goals of the given one, or have any one position as their goal.
enum class Goals : std::uint8_t { kept, any };

/// The puzzles with these rules and discs that take exactly `length` moves, or with no length, at least one.
/// None if they are too many to count. Searches if a length is asked for on four or more pegs.
Result<std::optional<Pool>> poolOf(const Puzzle& puzzle, Goals goals, const std::optional<Count>& length,
                                   const SearchOptions& options = {});

} // namespace hanoi
