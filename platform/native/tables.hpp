#pragma once

#include <SQLiteCpp/Database.h>

#include "native/changes.hpp"

namespace hanoi {

/// The database's games as they are after some changes, during one transaction.
/// A row that makes no sense is passed over.
class Tables {
public:
    Tables(SQLite::Database& database, const Changes& changes);

    [[nodiscard]] std::optional<StoredGame> find(GameId id) const;
    [[nodiscard]] std::optional<StoredGame> latest(Store::Finished finished) const;
    void eachRecord(const std::function<void(const Record&)>& visit,
                    std::optional<std::size_t> perPuzzle) const;
    void eachRecordOf(const Puzzle& puzzle, const std::function<void(const Record&)>& visit,
                      std::optional<std::size_t> most) const;

    /// Writes the changes. What was dropped is noted for as long as a process lives that might store it
    /// again.
    void takeIn(bool othersLive) const;

private:
    SQLite::Database& database_;
    const Changes& changes_;
};

Settings settingsIn(SQLite::Database& database);

} // namespace hanoi
