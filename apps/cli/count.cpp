#include "cli/output.hpp"
#include "cli/puzzle_options.hpp"
#include "cli/searching.hpp"
#include "solver/solver.hpp"

namespace hanoi::cli {

namespace {

constexpr Option json{"--json", "", words::help::countJson};

Result<ExitCode> count(const Arguments& arguments) {
    HANOI_TRY(puzzle, readPuzzle(arguments));
    HANOI_TRY(distance, withProgress([&](const SearchOptions& options) {
                  return Solver(puzzle).distance(puzzle.start(), options);
              }));
    const std::string digits = distance.moves.toString();
    if (arguments[json])
        return print(R"({"moves":")" + digits + R"(","proven":)" + (distance.proven ? "true" : "false") +
                     "}\n");
    if (!distance.proven)
        complain(words::bestKnown);
    return print(digits + '\n');
}

} // namespace

Command countCommand() {
    return {"count", words::help::count(), Takes::puzzle, {json}, count, Readers::scripts};
}

} // namespace hanoi::cli
