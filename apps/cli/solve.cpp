#include <algorithm>

#include "cli/move_writer.hpp"
#include "cli/progress.hpp"
#include "cli/puzzle_options.hpp"
#include "cli/searching.hpp"
#include "notation/values.hpp"
#include "words/numbers.hpp"

namespace hanoi::cli {

namespace {

constexpr Option format{"--format", "F", words::help::solveFormat, moveFormatNames};
constexpr Option skip{"--skip", "K", words::help::skip};
constexpr Option limit{"--limit", "M", words::help::limit};
constexpr Option pegNames{"--peg-names", "X,Y,Z", words::help::pegNames};

Result<Count> movesToWrite(const Count& moves, const Arguments& arguments) {
    const auto written = arguments[limit];
    if (!written)
        return moves;
    HANOI_TRY(most, parseCount(limit.name, *written));
    return std::min(moves, most);
}

/// Refuses a flood that was hardly meant.
Result<void> checkOutputFits(const Solution& solution, const MoveList& list, bool limited) {
    if (!limited && Output::isTerminal() && list.moves > limits::movesToTerminal)
        return fail(Fault::floodsTerminal, {{"count", list.moves.toString()},
                                            {"size", words::bytes(bytesOf(solution, list))},
                                            {"most", words::grouped(limits::movesToTerminal)}});
    if (const auto room = Output::room()) {
        if (const Count bytes = bytesOf(solution, list); bytes > *room)
            return fail(Fault::overfillsDisk, {{"count", list.moves.toString()},
                                               {"size", words::bytes(bytes)},
                                               {"room", words::bytes(*room)}});
    }
    return {};
}

Result<ExitCode> writeList(const Solution& solution, const MoveList& list) {
    Output output;
    Progress progress;
    const bool visible = Output::isTerminal();
    writeMoves(solution, list, output, [&](std::uint64_t written) {
        if (!visible)
            progress.show([&] { return words::movesWritten(written, list.moves); });
    });
    return output.finish();
}

Result<ExitCode> solve(const Arguments& arguments) {
    HANOI_TRY(puzzle, readPuzzle(arguments));
    HANOI_TRY(chosen,
              parseEnum<MoveFormat>(format.name, arguments[format].value_or("sentences"), moveFormatNames));
    const std::size_t pegs = puzzle.rules().pegCount();
    const auto writtenNames = arguments[pegNames];
    HANOI_TRY(names, writtenNames ? parsePegNames(*writtenNames, pegs) : pegLetters(pegs));
    HANOI_TRY(solution, solutionOf(puzzle));
    HANOI_TRY(skipped, readMovesInto(solution, arguments, skip));
    HANOI_TRY(moves, movesToWrite(solution.length() - skipped, arguments));
    const MoveList list{chosen, names, skipped, moves};
    return checkOutputFits(solution, list, arguments[limit].has_value()).and_then([&] {
        return writeList(solution, list);
    });
}

} // namespace

Command solveCommand() {
    return {"solve", words::help::solve(), Takes::puzzle, {format, skip, limit, pegNames},
            solve,   Readers::scripts};
}

} // namespace hanoi::cli
