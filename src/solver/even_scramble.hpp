#pragma once

#include "solver/pool.hpp"
#include "solver/scramble.hpp"

namespace hanoi {

struct ScrambleWish {
    std::optional<Count> length;
    Goals goals = Goals::kept;
    std::optional<std::uint64_t> distinct; ///< so many will be drawn at most, and none twice
};

struct EvenScrambler {
    Scrambler next;
    bool even = true; ///< false if the puzzles are too many to count, so that some are likelier than others
};

/// Draws among all the puzzles that fit the wish, each as likely as any other wherever they can be counted.
Result<EvenScrambler> evenScramblerFor(const Puzzle& puzzle, const ScrambleWish& wish,
                                       const SearchOptions& options = {});

} // namespace hanoi
