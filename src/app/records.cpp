#include "app/records.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "app/daily.hpp"
#include "app/journey.hpp"
#include "words/journey.hpp"
#include "words/new_game.hpp"
#include "words/numbers.hpp"
#include "words/records.hpp"

namespace hanoi::app {

namespace {

using Games = std::span<const Record>;

/// From a perfect game, a formula or a search that is over at once.
std::optional<Count> minimumOf(Games games) {
    if (const auto perfect = std::ranges::find_if(games, &Record::perfect); perfect != games.end())
        return perfect->moves;
    const Puzzle& puzzle = games.front().puzzle;
    const Solver solver(puzzle);
    auto known = solver.knownDistance(puzzle.start());
    if (known || std::pow(puzzle.rules().pegCount(), puzzle.discs()) > 1 << 16)
        return known;
    const auto tabled = solver.tabled();
    return tabled ? tabled->knownDistance(puzzle.start()) : std::nullopt;
}

Stars bestStarsIn(Games games) {
    return games.empty() ? 0 : starsFor(games.front().moves, minimumOf(games), games.front().assisted);
}

std::vector<Games> byPuzzle(Games records, const Puzzle& first) {
    std::vector<Games> puzzles;
    while (!records.empty()) {
        const Puzzle& puzzle = records.front().puzzle;
        const auto end =
            std::ranges::find_if(records, [&](const Record& record) { return record.puzzle != puzzle; });
        puzzles.insert(puzzle == first ? puzzles.begin() : puzzles.end(), Games(records.begin(), end));
        records = {end, records.end()};
    }
    return puzzles;
}

std::vector<RecordTile> towersIn(const std::vector<Games>& puzzles) {
    constexpr std::size_t usualTowers = 10;
    std::map<std::size_t, Games> played;
    for (const Games games : puzzles)
        if (const Puzzle& puzzle = games.front().puzzle; puzzle == Puzzle::standard(puzzle.discs()))
            played.emplace(puzzle.discs(), games);
    for (std::size_t discs = 1; discs <= usualTowers; ++discs)
        played.try_emplace(discs);
    std::vector<RecordTile> towers;
    for (const auto& [discs, games] : played)
        if (const auto setup = Setup::freePlay(Puzzle::standard(discs)))
            towers.push_back({bestStarsIn(games),
                              {Start{*setup}, words::discs(discs), true,
                               std::string(words::standing(games.empty() ? nullptr : games.data()))}});
    return towers;
}

/// Each with the stars of its best game.
std::vector<RecordTile> variantsIn(const std::vector<Games>& puzzles) {
    std::map<Kind, std::vector<Games>> won;
    for (const Games games : puzzles)
        if (const auto setup = Setup::challengeOrFreePlay(games.front().puzzle))
            won[kindOf(*setup)].push_back(games);
    std::vector<RecordTile> variants;
    for (const Kind kind : std::span(kinds).subspan(1)) {
        Stars best = 0;
        for (const Games games : won[kind])
            best = best == mostStars ? best : std::max(best, bestStarsIn(games));
        variants.push_back(
            {best,
             {ChooseKind{kind}, std::string(words::label(kind)), true, words::puzzlesWon(won[kind].size())}});
    }
    return variants;
}

PuzzleRecords tableOf(Games games, const Clock& clock) {
    const Puzzle& puzzle = games.front().puzzle;
    PuzzleRecords table{.puzzle = puzzle, .title = words::describe(puzzle)};
    if (const auto setup = Setup::challengeOrFreePlay(puzzle))
        table.play = {Start{*setup}, words::caption::playThis};
    const auto minimum = minimumOf(games);
    for (const Record& record : games)
        table.rows.push_back(
            {starsFor(record.moves, minimum, record.assisted),
             {words::holderOf(record), std::string(words::standing(&record)), words::moves(record.moves),
              words::undosOf(record), words::clock(record.time), words::date(clock.localDay(record.date))}});
    return table;
}

/// Wins with help would show a skill that is not the player's.
void addTrends(std::vector<PuzzleRecords>& tables, Autosave& autosave) {
    constexpr std::size_t mostBars = 24;
    using Win = std::pair<std::chrono::sys_seconds, std::size_t>;
    std::vector<Puzzle> puzzles;
    std::ranges::transform(tables, std::back_inserter(puzzles), &PuzzleRecords::puzzle);
    std::vector<std::vector<Win>> wins(tables.size());
    autosave.eachRecordAmong(puzzles, std::nullopt, [&](std::size_t index, const Record& record) {
        if (!record.assisted)
            wins[index].emplace_back(record.date, record.moves);
    });
    for (std::size_t index = 0; PuzzleRecords & table : tables) {
        std::vector<Win>& all = wins[index++];
        if (all.size() < 2)
            continue;
        std::ranges::sort(all);
        const std::size_t bars = std::min(all.size(), mostBars);
        for (std::size_t bar = 0; bar < bars; ++bar)
            table.trend.push_back(all[bar * (all.size() - 1) / (bars - 1)].second);
        table.progress = words::improvement(all.size(), all.front().second, all.back().second);
    }
}

Button headway(Action page, std::string standing) {
    Button button = buttonFor(page);
    button.detail = std::move(standing);
    return button;
}

} // namespace

void Records::show(const Puzzle& present) {
    view_ = {.records = autosave_.records(limits::recordsPerPuzzle)};
    const std::vector<Games> puzzles = byPuzzle(view_.records, present);
    view_.towers = towersIn(puzzles);
    view_.variants = variantsIn(puzzles);
    view_.message = {words::perfectTowers(
        static_cast<std::size_t>(std::ranges::count(view_.towers, mostStars, &RecordTile::stars)))};
    view_.quests = {
        headway(Action::journey, words::starsOutOf(Journey(autosave_).stars(), mostStars * stages().size())),
        headway(Action::daily, words::streak(Daily(autosave_, clock_).streak()))};
    for (const Games games : std::span(puzzles).first(std::min(puzzles.size(), puzzlesShown_)))
        view_.puzzles.push_back(tableOf(games, clock_));
    addTrends(view_.puzzles, autosave_);
    if (puzzles.size() > puzzlesShown_)
        view_.more = {ShowMoreRecords{}, words::caption::showMore};
}

void Records::showMore(const Puzzle& present) {
    puzzlesShown_ += puzzlesAtOnce;
    show(present);
}

} // namespace hanoi::app
