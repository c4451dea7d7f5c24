#include "solver/scramble.hpp"

#include <limits>

#include "cli/output.hpp"
#include "cli/puzzle_options.hpp"
#include "cli/searching.hpp"
#include "native/clock.hpp"
#include "notation/values.hpp"

namespace hanoi::cli {

namespace {

constexpr Option lengthOption{"--length", "L", words::help::scrambleLength};
constexpr Option seedOption{"--seed", "S", words::help::seed};
constexpr Option puzzleCountOption{"--count", "N", words::help::scrambleCount};

Result<std::uint64_t> readWholeNumber(const Arguments& arguments, const Option& option, std::uint64_t usual) {
    const auto written = arguments[option];
    return written ? parseNumber(option.name, *written, 0, std::numeric_limits<std::uint64_t>::max()) : usual;
}

Result<std::optional<Count>> readLength(const Arguments& arguments) {
    const auto written = arguments[lengthOption];
    if (!written)
        return std::nullopt;
    HANOI_TRY(length, parseCount(lengthOption.name, *written));
    return std::optional(std::move(length));
}

Result<ExitCode> scramble(const Arguments& arguments) {
    HANOI_TRY(puzzle, readPuzzle(arguments));
    HANOI_TRY(length, readLength(arguments));
    HANOI_TRY(seed, readWholeNumber(arguments, seedOption, SystemClock().freshSeed()));
    HANOI_TRY(wanted, readWholeNumber(arguments, puzzleCountOption, 1));
    HANOI_TRY(scrambler, withProgress([&](const SearchOptions& options) {
                  return scramblerFor(puzzle, length, options);
              }));
    Random random(seed);
    Output output;
    for (std::uint64_t made = 0; made < wanted && output.open(); ++made) {
        const auto scrambled = scrambler(random);
        if (!scrambled) {
            HANOI_CHECK(output.finish());
            return tl::unexpected(scrambled.error());
        }
        output.write(toCode(*scrambled) + '\n');
    }
    return output.finish();
}

} // namespace

Command scrambleCommand() {
    return {"scramble",
            words::help::scramble(),
            Takes::puzzle,
            {lengthOption, seedOption, puzzleCountOption},
            scramble};
}

} // namespace hanoi::cli
