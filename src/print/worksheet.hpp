#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lesson/route.hpp"
#include "rules/count.hpp"
#include "rules/puzzle.hpp"

namespace hanoi::paper {

/// A sheet's exercises. Those that are empty are not asked.
struct Worksheet {
    struct Ending {
        Puzzle puzzle;
        std::vector<DiscMove> moves; ///< no other way is as short
        bool operator==(const Ending&) const = default;
    };

    struct NumberedMove {
        std::size_t number;
        Disc disc;
        bool operator==(const NumberedMove&) const = default;
    };

    struct Column {
        std::size_t discs;
        Count moves;
        bool asksDiscs;
        bool operator==(const Column&) const = default;
    };

    /// A tower to move.
    struct Job {
        std::size_t discs;
        Move move;
        bool operator==(const Job&) const = default;
    };

    /// T(n) = 2T(n-1) + added, whose solution is factor * 2^n - added.
    struct Recurrence {
        std::size_t factor;
        std::size_t added;
        bool operator==(const Recurrence&) const = default;
    };

    /// The stack of the function, as it prints the move with that number.
    struct Trace {
        Job job;
        std::size_t number;
        bool operator==(const Trace&) const = default;
    };

    static constexpr std::size_t towerDiscs = 6; ///< of the tower whose moves are numbered

    std::uint64_t seed = 0;
    std::string taught; ///< the name of its chapters
    std::vector<Ending> endings;
    std::vector<Column> temples; ///< to turn into hours
    std::vector<Job> jobs;       ///< to split into the three steps
    std::vector<NumberedMove> moves;
    std::vector<Column> table;
    std::vector<std::size_t> gaps; ///< which formula each line of the tower's own proof leaves out
    std::optional<Recurrence> recurrence;
    std::size_t splitDiscs = 0;
    std::vector<std::size_t> parked; ///< of those discs, in each split to count
    std::optional<Trace> trace;
    std::vector<Ending> adjacentEndings;
    std::vector<Column> adjacentTable;

    bool operator==(const Worksheet&) const = default;
};

/// A seed gives the same exercises in every release, so that an old sheet's key can still be made.
Worksheet worksheetFor(std::uint64_t seed);

inline constexpr std::size_t mostCopies = 100;

/// Different sheets, on the chapters of the route. Each is the same however many follow it.
std::vector<Worksheet> worksheetsFor(std::uint64_t seed, const lesson::Route& taught, std::size_t copies);

/// Each begins on a new page. With `key`, the answers are written in.
std::string toHtml(std::span<const Worksheet> sheets, bool key);

/// The file for `worksheet`, given its options as they were typed. With neither, it is worksheetFor()'s.
Result<std::string> worksheetFile(std::uint64_t seed, const std::optional<std::string>& chapters,
                                  const std::optional<std::string>& copies, bool key);

/// The moves of a small puzzle's solution.
std::vector<DiscMove> shortestMoves(const Puzzle& puzzle);

} // namespace hanoi::paper
