#include "solver/scramble.hpp"

#include <limits>

#include "solver/solver.hpp"
#include "solver/triangles.hpp"

namespace hanoi {

namespace {

Scrambler amongGoals(const Puzzle& puzzle) {
    return [puzzle](Random& random) {
        return puzzle.startingAt(puzzle.goals()[random.index(puzzle.goals().size())]);
    };
}

Result<Scrambler> amongUnsolved(const Puzzle& puzzle) {
    if (hasAtMostPositions(puzzle.rules().pegCount(), puzzle.discs(), puzzle.goals().size()))
        return fail(Fault::everyStartSolved);
    return [puzzle](Random& random) {
        Position start = puzzle.goals().front();
        while (puzzle.isGoal(start))
            for (std::size_t number = start.discs(); number > 0; --number)
                start.place(discNumbered(number), pegAt(random.index(puzzle.rules().pegCount())));
        return puzzle.startingAt(std::move(start));
    };
}

Scrambler amongTriangles(const Puzzle& puzzle, const Count& length) {
    return [puzzle, length, triangles = Triangles(puzzle)](Random& random) {
        return triangles.positionAt(length, random).map([&puzzle](Position start) {
            return puzzle.startingAt(std::move(start));
        });
    };
}

Result<Scrambler> amongTabled(const Puzzle& puzzle, const Count& length, const SearchOptions& options) {
    HANOI_TRY(solver, Solver(puzzle).tabled(options));
    const DistanceTable& table = *solver.table();
    const std::uint64_t wanted = length.atMost(std::numeric_limits<std::uint64_t>::max());
    std::vector<std::uint64_t> ranks;
    for (std::size_t rank = 0; rank < table.size(); ++rank)
        if (table[rank] == wanted)
            ranks.push_back(rank);
    if (ranks.empty())
        return fail(Fault::noSuchScramble, {{"length", length.toString()}});
    return [puzzle, ranks = std::move(ranks)](Random& random) {
        const std::uint64_t rank = ranks[random.index(ranks.size())];
        return puzzle.startingAt(positionRanked(rank, puzzle.rules().pegCount(), puzzle.discs()));
    };
}

} // namespace

Result<Scrambler> scramblerFor(const Puzzle& puzzle, const std::optional<Count>& length,
                               const SearchOptions& options) {
    if (!length)
        return puzzle.discs() == 0 ? amongGoals(puzzle) : amongUnsolved(puzzle);
    if (*length == 0)
        return amongGoals(puzzle);
    if (puzzle.discs() == 0)
        return fail(Fault::noSuchScramble, {{"length", length->toString()}});
    if (puzzle.rules().pegCount() == 3)
        return amongTriangles(puzzle, *length);
    return amongTabled(puzzle, *length, options);
}

} // namespace hanoi
