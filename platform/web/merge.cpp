#include "web/merge.hpp"

#include <algorithm>
#include <ranges>

#include "lesson/course.hpp"

namespace hanoi::web {

namespace {

/// A game gets a new id whenever it is taken up again, so only its origin and its moves tell its copies.
bool continues(const StoredGame& later, const StoredGame& earlier) {
    const auto& moves = earlier.game.history;
    return earlier.outcome == Outcome::open && later.slot.revision > earlier.slot.revision &&
           later.game.setup == earlier.game.setup &&
           std::ranges::mismatch(moves, later.game.history).in1 == moves.end();
}

bool isBlank(const StoredGame& stored) {
    return stored.game.history.empty() && !stored.replaced;
}

/// Of two with one id, the later, or else the first.
std::map<GameId, const StoredGame*> byId(const PlayerData& own, const PlayerData& imported) {
    std::map<GameId, const StoredGame*> games;
    for (const PlayerData* data : {&own, &imported})
        for (const StoredGame& stored : data->games)
            if (auto& kept = games[stored.slot.id];
                kept == nullptr || kept->slot.revision < stored.slot.revision)
                kept = &stored;
    return games;
}

/// Copies that another continues, and boards without a move, which would hide a game in progress.
std::set<GameId> needless(const std::map<GameId, const StoredGame*>& games) {
    std::map<GameId, std::vector<const StoredGame*>> byOrigin;
    for (const auto& [id, stored] : games)
        byOrigin[stored->origin].push_back(stored);
    std::set<GameId> ids;
    bool inProgress = false;
    for (const auto& [id, stored] : games) {
        const StoredGame& game = *stored;
        if (game.outcome != Outcome::open)
            continue;
        if (std::ranges::any_of(byOrigin[game.origin],
                                [&](const StoredGame* copy) { return continues(*copy, game); }))
            ids.insert(id);
        else if (!game.shelved && !isBlank(game))
            inProgress = true;
    }
    for (const auto& [id, stored] : games)
        if (inProgress && isBlank(*stored))
            ids.insert(id);
    return ids;
}

void mergeGames(Store& store, const PlayerData& own, const PlayerData& imported) {
    const auto games = byId(own, imported);
    const std::set<GameId> unwanted = needless(games);
    // Backwards through time, so that a shelved game is stored after the one that leads back to it.
    for (const StoredGame& stored : std::views::reverse(imported.games))
        if (games.at(stored.slot.id) == &stored && !unwanted.contains(stored.slot.id))
            std::ignore = store.put(stored, 0);
    for (const StoredGame& stored : own.games)
        if (unwanted.contains(stored.slot.id))
            std::ignore = store.drop(stored.slot);
}

} // namespace

void mergeInto(BrowserStore& store, const PlayerData& imported) {
    const PlayerData own = store.everything();
    mergeGames(store, own, imported);
    for (const auto& [key, value] : imported.settings) {
        const auto present = own.settings.find(key);
        if (present == own.settings.end() || present->second.empty()) {
            std::ignore = store.remember(key, value);
        } else if (key == lesson::Course::setting) {
            lesson::Course course(present->second);
            course.merge(value);
            std::ignore = store.remember(key, course.progress());
        }
    }
}

} // namespace hanoi::web
