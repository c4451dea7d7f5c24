#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/problem.hpp"
#include "rules/puzzle.hpp"
#include "solver/search.hpp"
#include "solver/solution.hpp"

namespace hanoi {

class FrameStewart;
class ThreePegs;

struct Distance {
    Count moves;
    bool proven = true; ///< else it is the best known
};

/// Answers for the rules and goals of one puzzle, from any position. The method is chosen here alone.
/// Copies are cheap, and may be used on different threads.
class Solver {
public:
    explicit Solver(Puzzle puzzle);

    /// With the table() that another solver of this puzzle has made.
    Solver(Puzzle puzzle, DistanceTable table);

    [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }

    /// A shortest solution, or the best known, and always the same one. May search.
    [[nodiscard]] Result<Solution> solve(const Position& from, const SearchOptions& options = {}) const;

    /// The length of that solution. May search.
    [[nodiscard]] Result<Distance> distance(const Position& from, const SearchOptions& options = {}) const;

    /// The proven distance, if it takes no search.
    [[nodiscard]] std::optional<Count> knownDistance(const Position& from) const;

    /// Whether a formula gives a solution, proven shortest or not.
    [[nodiscard]] bool hasFormula(const Position& from) const { return byFormula(from).has_value(); }

    /// Every move that starts a shortest solution. Empty at a goal, and unless knowsEveryDistance().
    [[nodiscard]] std::vector<DiscMove> bestMoves(const Position& from) const;

    [[nodiscard]] bool knowsEveryDistance() const { return threePegs_ || table_; }

    /// Whether tabled() has a search to do, and is within its limit.
    [[nodiscard]] bool canTable() const;

    /// A solver that knows every distance, after one search if it needs one.
    [[nodiscard]] Result<Solver> tabled(const SearchOptions& options = {}) const;

    /// Null unless tabled() has searched.
    [[nodiscard]] const DistanceTable* table() const { return table_.get(); }

private:
    [[nodiscard]] std::optional<Solution> byFormula(const Position& from) const;
    [[nodiscard]] bool formulaIsProven(const Position& from) const;
    [[nodiscard]] std::vector<DiscMove> descend(Position from) const;

    Puzzle puzzle_;
    std::shared_ptr<const ThreePegs> threePegs_;
    std::shared_ptr<const FrameStewart> frameStewart_;
    std::shared_ptr<const DistanceTable> table_;
};

} // namespace hanoi
