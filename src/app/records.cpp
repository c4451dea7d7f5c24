#include "app/records.hpp"

#include <algorithm>
#include <map>

#include "words/numbers.hpp"
#include "words/records.hpp"

namespace hanoi::app {

namespace {

using Games = std::span<const Record>;

Award awardFor(const Record* record) {
    if (record == nullptr)
        return Award::none;
    return record->starred() ? Award::star : Award::solved;
}

std::vector<TowerRecord> towersIn(Games records) {
    constexpr std::size_t usualTowers = 10;
    std::map<std::size_t, const Record*> best;
    for (const Record& record : records)
        if (record.puzzle == Puzzle::standard(record.puzzle.discs()))
            best.emplace(record.puzzle.discs(), &record);
    for (std::size_t discs = 1; discs <= usualTowers; ++discs)
        best.emplace(discs, nullptr);
    std::vector<TowerRecord> towers;
    for (const auto& [discs, record] : best)
        if (const auto setup = Setup::freePlay(Puzzle::standard(discs)))
            towers.push_back(
                {awardFor(record),
                 {Start{*setup}, words::discs(discs), true, std::string(words::standing(record))}});
    return towers;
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

PuzzleRecords tableOf(Games games, const Clock& clock) {
    const Puzzle& puzzle = games.front().puzzle;
    PuzzleRecords table{.puzzle = puzzle, .title = words::describe(puzzle)};
    if (const auto setup = Setup::challengeOrFreePlay(puzzle))
        table.play = {Start{*setup}, words::caption::playThis};
    for (const Record& record : games)
        table.rows.push_back(
            {awardFor(&record),
             {words::holderOf(record), std::string(words::standing(&record)), words::moves(record.moves),
              words::undosOf(record), words::clock(record.time), words::date(clock.localDay(record.date))}});
    return table;
}

} // namespace

RecordsView Records::view(const Puzzle& present, const Clock& clock) const {
    RecordsView view{.records = records_, .towers = towersIn(records_)};
    view.message = {words::perfectTowers(
        static_cast<std::size_t>(std::ranges::count(view.towers, Award::star, &TowerRecord::award)))};
    const std::vector<Games> puzzles = byPuzzle(records_, present);
    for (const Games games : std::span(puzzles).first(std::min(puzzles.size(), puzzlesShown_)))
        view.puzzles.push_back(tableOf(games, clock));
    if (puzzles.size() > puzzlesShown_)
        view.more = {ShowMoreRecords{}, words::caption::showMore};
    return view;
}

} // namespace hanoi::app
