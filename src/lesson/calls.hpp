#pragma once

#include <vector>

#include "rules/pieces.hpp"

namespace hanoi::lesson {

/// A row of the recursive method's call tree: a tower to move, or one disc.
struct Call {
    std::size_t level = 0; ///< 0 for the whole tower
    Disc largest;
    bool tower = false;
    Move move;
    std::size_t moves = 1;
    std::size_t made = 0; ///< of those moves
    bool open = false;    ///< its three steps follow
    bool current = false; ///< the next move is in it, and it is not open
    bool aside = false;   ///< it is step 1 of its caller, and so goes to that one's auxiliary peg

    [[nodiscard]] Peg via() const { return thirdPeg(move.from, move.to); }
};

struct CallTree {
    std::vector<Call> rows;
    Move innermost;       ///< of the open calls: it gives the pegs their roles
    std::size_t step = 0; ///< which of its three steps is current; 0 at the end
};

/// The calls after `made` moves, opened at most `depth` levels along the way to the next move.
CallTree callTree(std::size_t discs, Move move, std::size_t made, std::size_t depth);

} // namespace hanoi::lesson
