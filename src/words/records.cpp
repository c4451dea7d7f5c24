#include "words/records.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"
#include "notation/positions.hpp"
#include "words/game.hpp"
#include "words/new_game.hpp"
#include "words/numbers.hpp"

namespace hanoi::words {

namespace {

std::string_view rulesLabel(RuleSet set) {
    if (set == RuleSet::classic)
        return label(Kind::classic);
    return label(set == RuleSet::cyclic ? Kind::cyclic : Kind::adjacent);
}

std::string placeName(const Position& position) {
    const auto peg = position.towerPeg();
    return peg ? toText(*peg) : toText(position);
}

std::string recordRow(std::string_view rank, std::string_view name, std::string_view moveCount,
                      std::string_view time, std::string_view date, std::string_view remark) {
    constexpr std::size_t nameColumns = 24;
    std::string shown(name);
    for (std::size_t kept = nameColumns; text::width(shown) > nameColumns; --kept)
        shown = text::shorten(name, kept);
    std::string row = fmt::format("{:>4}  {} {:>7} {:>8}  {:<10}  {}", rank, text::pad(shown, nameColumns),
                                  moveCount, time, date, remark);
    row.erase(row.find_last_not_of(' ') + 1);
    return row;
}

std::string remarkOn(const Record& record) {
    std::vector<std::string> remarks;
    if (record.assisted || record.perfect)
        remarks.emplace_back(record.assisted ? tr("a won game", "assisted") : tr("a won game", "perfect"));
    if (record.undos > 0U)
        remarks.push_back(undosOf(record));
    return text::join(remarks, ", ");
}

std::string shortDate(std::chrono::year_month_day day) {
    // Translators: All in digits, for a column of a table.
    return fill(tr("short date", "{year}-{month}-{day}"),
                {{"year", static_cast<int>(day.year())},
                 {"month", fmt::format("{:02}", static_cast<unsigned>(day.month()))},
                 {"day", fmt::format("{:02}", static_cast<unsigned>(day.day()))}});
}

} // namespace

std::string describe(const Puzzle& puzzle) {
    if (const auto setup = Setup::challengeOrFreePlay(puzzle); setup && setup->level())
        return plural("Challenge, level {level}: {count} disc", "Challenge, level {level}: {count} discs",
                      puzzle.discs(), {{"level", numberOf(*setup->level())}});
    const Rules& rules = puzzle.rules();
    std::string kind =
        fill(rules.pegCount() == limits::fewestPegs ? tr("{rules}, {discs}") : tr("{rules}, {discs}, {pegs}"),
             {{"rules", rulesLabel(rules.set())},
              {"discs", discs(puzzle.discs())},
              {"pegs", pegs(rules.pegCount())}});
    if (puzzle == Puzzle::standard(puzzle.discs(), rules))
        return kind;
    std::vector<std::string> goals(puzzle.goals().size());
    std::ranges::transform(puzzle.goals(), goals.begin(), placeName);
    return fill(tr("{kind}, from {start} to {goals}"),
                {{"kind", kind}, {"start", placeName(puzzle.start())}, {"goals", anyOf(std::move(goals))}});
}

std::string undosOf(const Record& record) {
    const std::size_t undos = record.undos.value_or(0);
    if (undos == 0)
        return "";
    return plural("{count} undo", "{count} undos", undos);
}

std::vector<std::string>
recordsTable(std::span<const Record> records,
             const std::function<std::chrono::year_month_day(std::chrono::sys_seconds)>& dayOf) {
    if (records.empty())
        return {tr("No records yet. Every tower that you solve is kept here.")};
    std::vector<std::string> lines;
    const Puzzle* puzzle = nullptr;
    std::size_t rank = 0;
    for (const Record& record : records) {
        if (puzzle == nullptr || *puzzle != record.puzzle) {
            if (puzzle != nullptr)
                lines.emplace_back();
            puzzle = &record.puzzle;
            rank = 0;
            lines.push_back(describe(*puzzle));
            lines.push_back(recordRow("", tr("column heading", "Name"), tr("column heading", "Moves"),
                                      tr("column heading", "Time"), tr("column heading", "Date"), ""));
        }
        lines.push_back(recordRow(
            std::to_string(++rank), record.name.empty() ? "-" : text::printable(record.name),
            grouped(record.moves), clock(record.time), shortDate(dayOf(record.date)), remarkOn(record)));
    }
    return lines;
}

std::string_view standing(const Record* record) {
    if (record == nullptr)
        return tr("a tower's best game", "Not yet");
    if (record->assisted)
        return tr("a tower's best game", "Assisted");
    return record->perfect ? tr("a tower's best game", "Perfect") : tr("a tower's best game", "Solved");
}

std::string perfectTowers(std::size_t count) {
    if (count == 0)
        return tr("Solve a tower in the fewest moves to earn its three stars.");
    return plural("{count} tower solved perfectly", "{count} towers solved perfectly", count);
}

std::string puzzlesWon(std::size_t count) {
    return count == 0 ? std::string(standing(nullptr))
                      : plural("{count} puzzle won", "{count} puzzles won", count);
}

std::string improvement(std::size_t wins, std::size_t first, std::size_t latest) {
    // Translators: {first} is "17 moves", and {latest} is "7 moves".
    return plural("{count} win without help: {first} at first, {latest} last time",
                  "{count} wins without help: {first} at first, {latest} last time", wins,
                  {{"first", moves(first)}, {"latest", moves(latest)}});
}

std::string holderOf(const Record& record) {
    return record.name.empty() ? tr("No name") : text::printable(record.name);
}

} // namespace hanoi::words
