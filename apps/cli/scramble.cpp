#include <limits>

#include "cli/output.hpp"
#include "cli/puzzle_options.hpp"
#include "cli/searching.hpp"
#include "formats/scrambles.hpp"
#include "native/clock.hpp"
#include "notation/values.hpp"
#include "solver/even_scramble.hpp"
#include "words/problems.hpp"

namespace hanoi::cli {

namespace {

constexpr Option lengthOption{"--length", "L", words::help::scrambleLength};
constexpr Option seedOption{"--seed", "S", words::help::seed};
constexpr Option puzzleCountOption{"--count", "N", words::help::scrambleCount};
constexpr Option distinctOption{"--distinct", "", words::help::distinct};
constexpr Option randomGoalOption{"--random-goal", "", words::help::randomGoal};
constexpr Option scrambleJsonOption{"--json", "", words::help::scrambleJson};
constexpr Option scrambleCsvOption{"--csv", "", words::help::scrambleCsv};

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

Result<Scrambler> scramblerOf(const Puzzle& puzzle, const ScrambleWish& wish) {
    return withProgress([&](const SearchOptions& options) -> Result<Scrambler> {
        if (!wish.distinct && wish.goals == Goals::kept)
            return scramblerFor(puzzle, wish.length, options);
        HANOI_TRY(scrambler, evenScramblerFor(puzzle, wish, options));
        if (!scrambler.even)
            complain(words::unevenScrambles);
        return std::move(scrambler.next);
    });
}

/// Works out the minimum and the nearest goal where the length does not tell them. Says once if it cannot.
class ScrambleRows {
public:
    explicit ScrambleRows(std::optional<Count> length) : length_(std::move(length)) {}

    ScrambleRow of(const Puzzle& puzzle) {
        ScrambleRow row{puzzle, puzzle.goals().front(), length_ ? length_ : minimumOf(puzzle)};
        for (const Position& goal : std::span(puzzle.goals()).subspan(1))
            if (row.minimum && minimumOf({puzzle.rules(), puzzle.start(), {goal}}) == row.minimum)
                row.nearestGoal = goal;
        return row;
    }

private:
    std::optional<Count> minimumOf(const Puzzle& puzzle) {
        const auto distance = withProgress(
            [&](const SearchOptions& options) { return Solver(puzzle).distance(puzzle.start(), options); });
        if (!distance && !std::exchange(complained_, true))
            complain(words::minimumLeftOut(words::explain(distance.error())));
        return distance && distance->proven ? std::optional(distance->moves) : std::nullopt;
    }

    std::optional<Count> length_;
    bool complained_ = false;
};

/// The header comes with the first puzzle, so a call that finds none writes nothing.
Result<ExitCode> writeScrambles(const Scrambler& scrambler, Random random, std::uint64_t wanted,
                                std::string_view header,
                                const std::function<std::string(const Puzzle&)>& lineOf) {
    Output output;
    for (std::uint64_t made = 0; made < wanted && output.open(); ++made) {
        const auto scrambled = scrambler(random);
        if (!scrambled) {
            HANOI_CHECK(output.finish());
            return tl::unexpected(scrambled.error());
        }
        output.write(std::exchange(header, {}));
        output.write(lineOf(*scrambled));
    }
    output.write(header);
    return output.finish();
}

Result<ExitCode> scramble(const Arguments& arguments) {
    const bool json = arguments[scrambleJsonOption].has_value();
    const bool csv = arguments[scrambleCsvOption].has_value();
    if (json && csv)
        return fail(Fault::conflictingOptions,
                    {{"one", scrambleJsonOption.name}, {"other", scrambleCsvOption.name}});
    const Goals goals = arguments[randomGoalOption] ? Goals::any : Goals::kept;
    if (goals == Goals::any && arguments.values.contains("--to"))
        return fail(Fault::conflictingOptions, {{"one", "--to"}, {"other", randomGoalOption.name}});
    HANOI_TRY(puzzle, readPuzzle(arguments));
    HANOI_TRY(length, readLength(arguments));
    HANOI_TRY(seed, readWholeNumber(arguments, seedOption, SystemClock().freshSeed()));
    HANOI_TRY(wanted, readWholeNumber(arguments, puzzleCountOption, 1));
    const auto distinct = arguments[distinctOption] ? std::optional(wanted) : std::nullopt;
    HANOI_TRY(scrambler, scramblerOf(puzzle, {length, goals, distinct}));
    return writeScrambles(scrambler, Random(seed), wanted, csv ? scramblesCsvHeader : "",
                          [json, csv, rows = ScrambleRows(length)](const Puzzle& drawn) mutable {
                              if (json)
                                  return jsonLine(rows.of(drawn));
                              return csv ? csvLine(rows.of(drawn)) : toCode(drawn) + '\n';
                          });
}

} // namespace

Command scrambleCommand() {
    return {"scramble",
            words::help::scramble(),
            Takes::puzzle,
            {lengthOption, seedOption, puzzleCountOption, distinctOption, randomGoalOption,
             scrambleJsonOption, scrambleCsvOption},
            scramble,
            Readers::scripts};
}

} // namespace hanoi::cli
