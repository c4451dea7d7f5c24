#include "solver/solver.hpp"

#include <algorithm>

#include "solver/frame_stewart.hpp"
#include "solver/three_pegs.hpp"

namespace hanoi {

namespace {

Solution solutionOf(const Position& from, const std::vector<DiscMove>& moves) {
    std::vector<Transfer> transfers;
    transfers.reserve(moves.size());
    for (const auto& [disc, move] : moves)
        transfers.push_back(Transfer::single(disc, move));
    return {from, std::move(transfers), nullptr};
}

} // namespace

Solver::Solver(Puzzle puzzle) : puzzle_(std::move(puzzle)) {
    const Rules& rules = puzzle_.rules();
    if (rules.pegCount() == 3)
        threePegs_ = std::make_shared<ThreePegs>(rules, puzzle_.discs());
    else if (rules.set() == RuleSet::classic && !puzzle_.goalPegs().empty())
        frameStewart_ = std::make_shared<FrameStewart>(rules.pegCount(), puzzle_.discs());
}

Solver::Solver(Puzzle puzzle, DistanceTable table) : Solver(std::move(puzzle)) {
    table_ = std::make_shared<DistanceTable>(std::move(table));
}

Result<Solution> Solver::solve(const Position& from, const SearchOptions& options) const {
    if (table_)
        return solutionOf(from, descend(from));
    auto solution = byFormula(from);
    if (solution && formulaIsProven(from))
        return std::move(*solution);
    if (solution) {
        if (!canTable())
            return std::move(*solution).unproven();
        HANOI_TRY(fewest, searchDistance(puzzle_.rules(), from, puzzle_.goals(), options));
        if (solution->length() == fewest)
            return std::move(*solution);
    }
    HANOI_TRY(moves, searchMoves(puzzle_.rules(), from, puzzle_.goals(), options));
    return solutionOf(from, moves);
}

Result<Distance> Solver::distance(const Position& from, const SearchOptions& options) const {
    if (auto known = knownDistance(from))
        return Distance{std::move(*known)};
    if (const auto solution = byFormula(from); solution && !canTable())
        return Distance{solution->length(), false};
    HANOI_TRY(fewest, searchDistance(puzzle_.rules(), from, puzzle_.goals(), options));
    return Distance{fewest};
}

std::optional<Count> Solver::knownDistance(const Position& from) const {
    if (table_)
        return (*table_)[static_cast<std::size_t>(rankOf(from, puzzle_.rules().pegCount()))];
    const auto solution = formulaIsProven(from) ? byFormula(from) : std::nullopt;
    return solution ? std::optional(solution->length()) : std::nullopt;
}

std::vector<DiscMove> Solver::bestMoves(const Position& from) const {
    if (!knowsEveryDistance())
        return {};
    const auto here = knownDistance(from);
    std::vector<DiscMove> moves = puzzle_.rules().legalMoves(from);
    std::erase_if(moves, [&](const DiscMove& made) {
        return knownDistance(*puzzle_.rules().apply(from, made.move)) >= here;
    });
    return moves;
}

bool Solver::canTable() const {
    return !knowsEveryDistance() &&
           hasAtMostPositions(puzzle_.rules().pegCount(), puzzle_.discs(), limits::tabledPositions);
}

Result<Solver> Solver::tabled(const SearchOptions& options) const {
    Solver solver = *this;
    if (!knowsEveryDistance()) {
        HANOI_TRY(distances, searchAllDistances(puzzle_.rules(), puzzle_.goals(), options));
        solver.table_ = std::make_shared<DistanceTable>(std::move(distances));
    }
    return solver;
}

std::optional<Solution> Solver::byFormula(const Position& from) const {
    if (puzzle_.isGoal(from))
        return solutionOf(from, {});
    if (threePegs_) {
        std::vector<Solution> solutions;
        for (const Position& goal : puzzle_.goals())
            for (auto& transfers : threePegs_->candidates(from, goal))
                solutions.emplace_back(from, std::move(transfers), threePegs_);
        return std::move(*std::ranges::min_element(solutions, {}, &Solution::length));
    }
    if (const auto peg = from.towerPeg(); peg && frameStewart_)
        return Solution(from, {frameStewart_->whole({*peg, puzzle_.goalPegs().front()})}, frameStewart_);
    return std::nullopt;
}

bool Solver::formulaIsProven(const Position& from) const {
    return puzzle_.rules().pegCount() <= 4 || puzzle_.isGoal(from);
}

std::vector<DiscMove> Solver::descend(Position from) const {
    std::vector<DiscMove> moves;
    while (!puzzle_.isGoal(from)) {
        moves.push_back(bestMoves(from).front());
        from.place(moves.back().disc, moves.back().move.to);
    }
    return moves;
}

} // namespace hanoi
