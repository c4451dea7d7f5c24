#include "notation/puzzles.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "notation/positions.hpp"
#include "notation/values.hpp"

namespace hanoi {

namespace {

constexpr std::size_t defaultDiscs = 3;

/// In a code, one letter is a position of one disc and no letter a position of none.
enum class Source : std::uint8_t { options, code };

std::vector<std::string_view> splitGoals(std::string_view written) {
    std::vector<std::string_view> goals;
    std::size_t begin = 0;
    int depth = 0;
    for (std::size_t i = 0; i < written.size(); ++i) {
        depth += static_cast<int>(written[i] == '[') - static_cast<int>(written[i] == ']');
        if (written[i] == ',' && depth == 0) {
            goals.push_back(written.substr(begin, i - begin));
            begin = i + 1;
        }
    }
    goals.push_back(written.substr(begin));
    return goals;
}

/// Reads one place, and adds what it says about the discs and pegs to the outline.
Result<Place> readPlace(std::string_view written, Source source, PuzzleOutline& outline) {
    written = text::trim(written);
    if (written.empty() && source == Source::options)
        return fail(Fault::notAPosition, {{"text", written}});
    HANOI_TRY(read, parsePosition(written));
    if (outline.pegs && read.pegs > *outline.pegs)
        return fail(Fault::noSuchPeg,
                    {{"peg", toText(pegAt(read.pegs - 1))}, {"last", toText(pegAt(*outline.pegs - 1))}});
    outline.pegsNeeded = std::max(outline.pegsNeeded, read.pegs);
    if (written.size() == 1 && source == Source::options)
        return read.position.pegOf(Disc::smallest);
    if (outline.discs && *outline.discs != read.position.discs())
        return fail(Fault::unequalPositions,
                    {{"text", written}, {"found", read.position.discs()}, {"discs", *outline.discs}});
    outline.discs = read.position.discs();
    return read.position;
}

Result<PuzzleOutline> readOutline(const PuzzleOptions& options, Source source) {
    PuzzleOutline outline;
    if (options.rules) {
        HANOI_TRY(rules, parseRuleSet(*options.rules));
        outline.rules = rules;
    }
    if (options.pegs) {
        HANOI_TRY(pegs, parseSize("pegs", *options.pegs, limits::fewestPegs, limits::pegs));
        outline.pegs = pegs;
    }
    if (options.discs) {
        HANOI_TRY(discs, parseSize("discs", *options.discs, 0, limits::discs));
        outline.discs = discs;
    }
    if (options.from) {
        HANOI_TRY(start, readPlace(*options.from, source, outline));
        outline.start = start;
    }
    if (options.to) {
        for (const std::string_view written : splitGoals(*options.to)) {
            HANOI_TRY(goal, readPlace(written, source, outline));
            outline.goals.push_back(goal);
        }
    }
    return outline;
}

} // namespace

Position positionAt(const Place& place, std::size_t discs) {
    const auto* peg = std::get_if<Peg>(&place);
    return peg != nullptr ? Position::tower(discs, *peg) : std::get<Position>(place);
}

Puzzle PuzzleOutline::complete() const {
    const Rules fullRules(rules, pegs.value_or(pegsNeeded));
    const std::size_t height = discs.value_or(defaultDiscs);
    std::vector<Position> ends;
    for (const Place& goal : goals.empty() ? std::vector<Place>{fullRules.lastPeg()} : goals)
        ends.push_back(positionAt(goal, height));
    return {fullRules, positionAt(start.value_or(Peg::a), height), ends};
}

Result<PuzzleOutline> parseOutline(const PuzzleOptions& options) {
    if (!options.code)
        return readOutline(options, Source::options);
    for (const auto& [name, given] : {std::pair{"--discs", &options.discs},
                                      {"--pegs", &options.pegs},
                                      {"--rules", &options.rules},
                                      {"--from", &options.from},
                                      {"--to", &options.to}})
        if (given->has_value())
            return fail(Fault::conflictingOptions, {{"one", *options.code}, {"other", name}});
    return parseCode(*options.code).map(outlineOf);
}

PuzzleOutline outlineOf(const Puzzle& puzzle) {
    const Rules& rules = puzzle.rules();
    return {.rules = rules.set(),
            .pegs = rules.pegCount(),
            .pegsNeeded = rules.pegCount(),
            .discs = puzzle.discs(),
            .start = puzzle.start(),
            .goals = {puzzle.goals().begin(), puzzle.goals().end()}};
}

Result<Puzzle> parseCode(std::string_view code) {
    const auto parts = text::split(text::trim(code), '/');
    if (parts.size() != 4)
        return fail(Fault::notACode, {{"text", code}});
    const PuzzleOptions options{.pegs = std::string(parts[1]),
                                .rules = std::string(parts[0]),
                                .from = std::string(parts[2]),
                                .to = std::string(parts[3])};
    HANOI_TRY(outline, readOutline(options, Source::code));
    return outline.complete();
}

std::string toCode(const Puzzle& puzzle) {
    std::vector<std::string> goals;
    for (const Position& goal : puzzle.goals())
        goals.push_back(toText(goal));
    const std::array parts{std::string(nameOf(puzzle.rules().set())),
                           std::to_string(puzzle.rules().pegCount()), toText(puzzle.start()),
                           text::join(goals, ",")};
    return text::join(parts, "/");
}

Result<Puzzle> parsePuzzle(std::string_view written) {
    if (!Count::parse(text::trim(written)))
        return parseCode(written);
    HANOI_TRY(discs, parseSize("discs", written, 0, limits::discs));
    return Puzzle::standard(discs);
}

} // namespace hanoi
