#include "print/worksheet.hpp"

#include <algorithm>
#include <numeric>

#include "print/drawing.hpp"
#include "solver/scramble.hpp"
#include "solver/solver.hpp"
#include "words/print.hpp"

namespace hanoi::paper {

Worksheet::Ending drawEnding(std::size_t discs, Random& random) {
    const Position goal = Position::tower(discs, pegAt(random.index(3)));
    const Count length = 2 * discs - 2 + random.below(3);
    const Puzzle puzzle = scramblerFor(Puzzle(Rules(), goal, {goal}), length).value()(random).value();
    return {puzzle, shortestMoves(puzzle)};
}

std::vector<Worksheet::NumberedMove> drawMoves(Random& random) {
    const auto solution = shortestMoves(Puzzle::standard(Worksheet::towerDiscs));
    std::vector<Worksheet::NumberedMove> moves;
    moves.reserve(solution.size());
    for (const DiscMove& move : solution)
        moves.push_back({moves.size() + 1, move.disc});
    random.shuffle(moves);
    std::ranges::stable_sort(moves, {}, &Worksheet::NumberedMove::disc);
    const auto repeats = std::ranges::unique(moves, {}, &Worksheet::NumberedMove::disc);
    moves.erase(repeats.begin(), repeats.end());
    random.shuffle(moves);
    return moves;
}

std::vector<Worksheet::Column> drawTable(Random& random) {
    std::vector<std::size_t> larger(8);
    std::iota(larger.begin(), larger.end(), 5);
    random.shuffle(larger);
    std::vector<Worksheet::Column> table;
    const auto add = [&table](std::size_t discs, bool asksDiscs) {
        const Puzzle tower = Puzzle::standard(discs);
        table.push_back({discs, Solver(tower).distance(tower.start()).value().moves, asksDiscs});
    };
    for (std::size_t i = 0; i < 4; ++i) {
        add(i + 1, false);
        add(larger[i], i < 2);
    }
    std::ranges::sort(table, {}, &Worksheet::Column::discs);
    return table;
}

std::vector<DiscMove> shortestMoves(const Puzzle& puzzle) {
    const Solution solution = Solver(puzzle).solve(puzzle.start()).value();
    std::vector<DiscMove> moves;
    for (Walk walk(solution); !walk.done();)
        moves.push_back(walk.takeMove());
    return moves;
}

Worksheet worksheetFor(std::uint64_t seed) {
    Random random(seed);
    Worksheet sheet{seed};
    for (std::size_t discs = 3; discs <= 5; ++discs)
        sheet.endings.push_back(drawEnding(discs, random));
    sheet.moves = drawMoves(random);
    sheet.table = drawTable(random);
    for (const auto& line : words::paper::proof)
        sheet.gaps.push_back(random.index(line.formulas.size()));
    return sheet;
}

} // namespace hanoi::paper
