#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "play/record.hpp"
#include "play/saved_game.hpp"
#include "play/snapshot.hpp"

namespace hanoi {

using GameId = std::int64_t;

/// Grows with every change that a player makes, in whichever game.
using Revision = std::int64_t;

/// One state of a stored game. Only the process that chose an id gives it new revisions.
struct Slot {
    GameId id = 0;
    Revision revision = 0;
};

struct StoredGame {
    Slot slot;
    GameId origin = 0;              ///< the same for all copies of one game
    std::optional<GameId> replaced; ///< the game that Undo brings back from this one
    bool shelved = false;           ///< only Undo leads back to it
    Outcome outcome = Outcome::open;
    std::string name;
    bool perfect = false;
    std::chrono::sys_seconds date;
    SavedGame game;
};

/// Store::eachRecord, for a store that has its games in memory.
void eachRecordOf(std::span<const StoredGame* const> games, const std::function<void(const Record&)>& visit,
                  std::optional<std::size_t> perPuzzle);

/// Where the player's games and settings last, shared with other processes. It gives only games that
/// Session::restore accepts, and keeps those that it cannot read.
class Store {
public:
    enum class Finished : std::uint8_t { no, yes };

    virtual ~Store() = default;

    /// Stores the game under its id, unless a later revision is there. The first `sameMoves` of its history
    /// are as in the last call with this id, even if that failed; a store need not make use of this.
    virtual Result<void> put(const StoredGame& stored, std::size_t sameMoves) = 0;

    /// Does nothing if the game has a later revision.
    virtual Result<void> drop(Slot slot) = 0;

    virtual Result<std::optional<StoredGame>> find(GameId id) = 0;

    /// The game with the highest revision, of those that are not shelved.
    virtual Result<std::optional<StoredGame>> latest(Finished finished) = 0;

    /// The games that were won, by puzzle. Within each: unassisted first, then by moves, time and revision.
    virtual Result<void> eachRecord(const std::function<void(const Record&)>& visit,
                                    std::optional<std::size_t> perPuzzle) = 0;

    /// The same for some puzzles, each record with the index of its puzzle. A store that can hold very many
    /// games does not read the others.
    using IndexedVisit = std::function<void(std::size_t, const Record&)>;
    virtual Result<void> eachRecordAmong(std::span<const Puzzle> puzzles,
                                         std::optional<std::size_t> perPuzzle, const IndexedVisit& visit);

    /// A store may answer from what it read when it opened, or at the last rereadSettings().
    virtual Result<std::optional<std::string>> setting(std::string_view key) = 0;
    virtual void rereadSettings() {}
    virtual Result<void> remember(std::string_view key, std::string_view value) = 0;

    /// Something that the player should hear of once, although no call has failed.
    virtual std::optional<Problem> takeNotice() { return std::nullopt; }
};

} // namespace hanoi
