#include "app/store.hpp"

#include <algorithm>
#include <map>

#include "notation/puzzles.hpp"

namespace hanoi {

namespace {

Record recordOf(const StoredGame& stored) {
    const SavedGame& game = stored.game;
    return {.puzzle = game.setup.puzzle(),
            .name = stored.name,
            .moves = game.moves,
            .time = game.time,
            .date = stored.date,
            .assisted = game.help.assists(game.setup),
            .perfect = stored.perfect,
            .undos = game.undos};
}

} // namespace

void eachRecordOf(std::span<const StoredGame* const> games, const std::function<void(const Record&)>& visit,
                  std::optional<std::size_t> perPuzzle) {
    std::map<std::string, std::vector<const StoredGame*>> byPuzzle;
    for (const StoredGame* stored : games)
        if (stored->outcome == Outcome::won)
            byPuzzle[toCode(stored->game.setup.puzzle())].push_back(stored);
    for (auto& [code, won] : byPuzzle) {
        std::ranges::sort(won, {}, [](const StoredGame* stored) {
            const SavedGame& game = stored->game;
            return std::tuple(game.help.assists(game.setup), game.moves, game.time, stored->slot.revision);
        });
        won.resize(std::min(won.size(), perPuzzle.value_or(won.size())));
        for (const StoredGame* stored : won)
            visit(recordOf(*stored));
    }
}

Result<void> Store::eachRecordAmong(std::span<const Puzzle> puzzles, std::optional<std::size_t> perPuzzle,
                                    const IndexedVisit& visit) {
    const auto ifWanted = [&](const Record& record) {
        if (const auto found = std::ranges::find(puzzles, record.puzzle); found != puzzles.end())
            visit(static_cast<std::size_t>(found - puzzles.begin()), record);
    };
    return eachRecord(ifWanted, perPuzzle);
}

} // namespace hanoi
