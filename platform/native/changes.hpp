#pragma once

#include <map>

#include "app/store.hpp"

/// Changes to a store, and the lines of text that they are noted in. docs/formats.md has the format.
namespace hanoi {

struct Setting {
    std::string value;
    Revision revision = 0;
};

using Settings = std::map<std::string, Setting>;

struct Changes {
    /// Each makes a change and gives its line. That of a move does not grow with the game.
    std::string put(const StoredGame& stored, std::size_t sameMoves);
    std::string drop(Slot slot);
    std::string remember(const std::string& key, const Setting& setting);

    /// Passes over lines that are cut off or damaged.
    static Changes parse(std::string_view lines);

    /// Later revisions win, and `other` wins a tie.
    void merge(const Changes& other);

    [[nodiscard]] bool empty() const { return games.empty() && dropped.empty() && settings.empty(); }

    std::map<GameId, StoredGame> games;
    std::map<GameId, Revision> dropped; ///< up to this revision
    Settings settings;
};

void mergeSettings(Settings& into, const Settings& other);

/// "new", "open", "replaced", "won" or "lost"
std::string stateOf(const StoredGame& stored);
void setState(StoredGame& stored, std::string_view state);

} // namespace hanoi
