#include "native/tables.hpp"

#include <SQLiteCpp/VariadicBind.h>

#include "formats/saved_game.hpp"
#include "notation/puzzles.hpp"
#include "notation/typed.hpp"

namespace hanoi {

namespace {

constexpr const char* tablesOfChanges = R"(
CREATE TEMP TABLE recent AS SELECT * FROM games LIMIT 0;
CREATE TEMP TABLE gone AS SELECT * FROM dropped;
CREATE INDEX temp.gone_by_id ON gone (id);
)";

constexpr const char* viewAfterChanges = R"(
DELETE FROM recent WHERE EXISTS (SELECT 1 FROM gone WHERE id = recent.id AND revision >= recent.revision)
  OR EXISTS (SELECT 1 FROM games WHERE id = recent.id AND revision > recent.revision);
CREATE TEMP VIEW all_games AS SELECT * FROM recent UNION ALL SELECT * FROM games
  WHERE id NOT IN (SELECT id FROM recent)
    AND NOT EXISTS (SELECT 1 FROM gone WHERE id = games.id AND revision >= games.revision);
)";

template <class... Values>
SQLite::Statement query(SQLite::Database& database, const char* sql, const Values&... values) {
    SQLite::Statement statement(database, sql);
    SQLite::bind(statement, values...);
    return statement;
}

void addRecent(SQLite::Database& database, const StoredGame& stored) {
    const SavedGame& game = stored.game;
    auto row = query(database, "INSERT INTO recent VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     stored.slot.id, stored.origin, stateOf(stored), toCode(game.setup.puzzle()), stored.name,
                     static_cast<std::int64_t>(game.moves), game.time.count(),
                     stored.date.time_since_epoch().count(), static_cast<int>(game.help.assists(game.setup)),
                     static_cast<int>(stored.perfect), toJson(game), stored.slot.revision);
    if (stored.replaced)
        row.bind(13, *stored.replaced);
    if (game.undos)
        row.bind(14, static_cast<std::int64_t>(*game.undos));
    row.exec();
}

template <class Number>
std::optional<Number> optionalIn(const SQLite::Statement& row, const char* column) {
    const SQLite::Column value = row.getColumn(column);
    return value.isInteger() ? std::optional(static_cast<Number>(value.getInt64())) : std::nullopt;
}

std::chrono::sys_seconds dateIn(const SQLite::Statement& row) {
    return std::chrono::sys_seconds(std::chrono::seconds(row.getColumn("date").getInt64()));
}

std::optional<StoredGame> firstGameIn(SQLite::Statement rows) {
    while (rows.executeStep()) {
        auto game = parseSavedGame(rows.getColumn("game").getString());
        if (!game)
            continue;
        StoredGame stored{.slot = {rows.getColumn("id").getInt64(), rows.getColumn("revision").getInt64()},
                          .origin = rows.getColumn("origin").getInt64(),
                          .replaced = optionalIn<GameId>(rows, "replaced"),
                          .name = rows.getColumn("name").getString(),
                          .perfect = rows.getColumn("perfect").getInt() != 0,
                          .date = dateIn(rows),
                          .game = std::move(*game)};
        setState(stored, rows.getColumn("state").getString());
        return stored;
    }
    return std::nullopt;
}

std::optional<Record> recordIn(const SQLite::Statement& row, const Puzzle& puzzle) {
    constexpr std::int64_t year10000 = 253'402'300'800;
    const auto number = [&](const char* column) {
        return optionalIn<std::int64_t>(row, column).value_or(-1);
    };
    const auto name = parseName(row.getColumn("name").getString());
    if (!name || number("date") < 0 || number("date") >= year10000 || number("moves") < 0 || number("ms") < 0)
        return std::nullopt;
    return Record{.puzzle = puzzle,
                  .name = *name,
                  .moves = static_cast<std::size_t>(number("moves")),
                  .time = Duration(number("ms")),
                  .date = dateIn(row),
                  .assisted = number("assisted") != 0,
                  .perfect = number("perfect") > 0,
                  .undos = number("undos") < 0 ? std::nullopt : optionalIn<std::size_t>(row, "undos")};
}

constexpr const char* winsOfAPuzzle = R"(
SELECT name, moves, ms, date, assisted, perfect, undos, revision FROM all_games
WHERE state = 'won' AND puzzle = ? ORDER BY assisted, moves, ms, revision)";

void visitWins(SQLite::Statement& rows, const Puzzle& puzzle, const std::function<void(const Record&)>& visit,
               std::optional<std::size_t> most) {
    for (std::size_t given = 0; given != most && rows.executeStep();) {
        if (const auto record = recordIn(rows, puzzle)) {
            visit(*record);
            ++given;
        }
    }
    rows.reset();
}

} // namespace

Tables::Tables(SQLite::Database& database, const Changes& changes) : database_(database), changes_(changes) {
    if (changes.empty()) {
        database.exec("CREATE TEMP VIEW all_games AS SELECT * FROM games");
        return;
    }
    database.exec(tablesOfChanges);
    for (const auto& [id, stored] : changes.games)
        addRecent(database, stored);
    for (const auto& [id, revision] : changes.dropped)
        query(database, "INSERT INTO gone VALUES (?, ?)", id, revision).exec();
    database.exec(viewAfterChanges);
}

std::optional<StoredGame> Tables::find(GameId id) const {
    return firstGameIn(query(database_, "SELECT * FROM all_games WHERE id = ?", id));
}

std::optional<StoredGame> Tables::latest(Store::Finished finished) const {
    // One state at a time, so that the index gives the order.
    const auto latestIn = [&](const char* state) {
        return firstGameIn(
            query(database_, "SELECT * FROM all_games WHERE state = ? ORDER BY revision DESC", state));
    };
    auto one = latestIn(finished == Store::Finished::yes ? "won" : "open");
    auto other = latestIn(finished == Store::Finished::yes ? "lost" : "new");
    return !one || (other && other->slot.revision > one->slot.revision) ? other : one;
}

void Tables::eachRecord(const std::function<void(const Record&)>& visit,
                        std::optional<std::size_t> perPuzzle) const {
    // From puzzle to puzzle through the index, so the rows that are not wanted cost nothing.
    // A blob sorts after all text, and would be found again and again.
    SQLite::Statement next(database_, R"(
        SELECT puzzle FROM all_games WHERE state = 'won' AND puzzle > ? AND puzzle < x'' ORDER BY puzzle LIMIT 1)");
    SQLite::Statement rows(database_, winsOfAPuzzle);
    for (next.bind(1, ""); next.executeStep();) {
        const std::string code = next.getColumn(0).getString();
        rows.bind(1, code);
        if (const auto puzzle = parseCode(code))
            visitWins(rows, *puzzle, visit, perPuzzle);
        next.reset();
        next.bind(1, code);
    }
}

void Tables::eachRecordOf(const Puzzle& puzzle, const std::function<void(const Record&)>& visit,
                          std::optional<std::size_t> most) const {
    SQLite::Statement rows = query(database_, winsOfAPuzzle, toCode(puzzle));
    visitWins(rows, puzzle, visit, most);
}

void Tables::takeIn(bool othersLive) const {
    if (changes_.empty())
        return;
    database_.exec(R"(
        DELETE FROM games WHERE id IN (SELECT id FROM gone)
          AND revision <= (SELECT max(revision) FROM gone WHERE id = games.id);
        REPLACE INTO games SELECT * FROM recent;
        DELETE FROM dropped;)");
    if (othersLive)
        database_.exec("INSERT INTO dropped SELECT id, max(revision) FROM gone GROUP BY id");
    for (const auto& [key, setting] : changes_.settings)
        query(database_, R"(
            REPLACE INTO settings SELECT ?1, ?2, ?3
            WHERE NOT EXISTS (SELECT 1 FROM settings WHERE key = ?1 AND revision > ?3))",
              key, setting.value, setting.revision)
            .exec();
}

Settings settingsIn(SQLite::Database& database) {
    Settings settings;
    for (SQLite::Statement rows(database, "SELECT key, value, revision FROM settings"); rows.executeStep();)
        settings[rows.getColumn(0).getString()] = {rows.getColumn(1).getString(),
                                                   rows.getColumn(2).getInt64()};
    return settings;
}

} // namespace hanoi
