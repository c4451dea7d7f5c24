#include "solver/scramble.hpp"

#include "solver/pool.hpp"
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
            start = randomPosition(puzzle, random);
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
    HANOI_TRY(starts, poolOf(puzzle, Goals::kept, length, options));
    if (starts->size == 0)
        return fail(Fault::noSuchScramble, {{"length", length.toString()}});
    return [pool = std::move(*starts)](Random& random) {
        return pool.at(random.below(pool.size.atMost(limits::tabledPositions)));
    };
}

} // namespace

Position randomPosition(const Puzzle& puzzle, Random& random) {
    Position position = puzzle.start();
    for (std::size_t number = position.discs(); number > 0; --number)
        position.place(discNumbered(number), pegAt(random.index(puzzle.rules().pegCount())));
    return position;
}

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
