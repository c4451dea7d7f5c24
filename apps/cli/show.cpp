#include <array>

#include "cli/output.hpp"
#include "cli/puzzle_options.hpp"
#include "cli/searching.hpp"
#include "cli/style_option.hpp"
#include "lines/console.hpp"
#include "notation/positions.hpp"
#include "notation/values.hpp"
#include "scene/svg.hpp"
#include "text_art/towers.hpp"

namespace hanoi::cli {

namespace {

enum class Format : std::uint8_t { art, position, svg };

constexpr std::array<std::string_view, 3> formatNames{"art", "position", "svg"};

constexpr Option after{"--after", "K", words::help::after};
constexpr Option pictureFormat{"--format", "F", words::help::showFormat, formatNames};

Result<Position> positionToShow(const Puzzle& puzzle, const Arguments& arguments) {
    // The start needs no solution, so it can be shown for any puzzle.
    HANOI_TRY(asked, parseCount(after.name, arguments[after].value_or("0")));
    if (asked == 0)
        return puzzle.start();
    HANOI_TRY(solution, solutionOf(puzzle));
    HANOI_TRY(moves, readMovesInto(solution, arguments, after));
    return solution.positionAfter(moves);
}

Result<ExitCode> show(const Arguments& arguments) {
    HANOI_TRY(puzzle, readPuzzle(arguments));
    HANOI_TRY(chosen,
              parseEnum<Format>(pictureFormat.name, arguments[pictureFormat].value_or("art"), formatNames));
    HANOI_TRY(style, readStyle(arguments));
    HANOI_TRY(position, positionToShow(puzzle, arguments));
    if (chosen == Format::position)
        return print(toText(position) + '\n');
    if (chosen == Format::svg)
        return print(scene::boardSvg({puzzle.rules(), position, puzzle.goalPegs()}, scene::lightTheme));
    const Abilities abilities = detectAbilities();
    const TowerOptions options{.colours = abilities.colours, .columns = abilities.columns};
    return print(drawTowers(position, puzzle.rules().pegCount(), style, options));
}

} // namespace

Command showCommand() {
    return {"show", words::help::show(), Takes::puzzle, {after, pictureFormat, styleOption},
            show,   Readers::scripts};
}

} // namespace hanoi::cli
