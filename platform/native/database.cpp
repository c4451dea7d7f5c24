#include "native/database.hpp"

#include <array>
#include <fstream>
#include <set>

#include <sqlite3.h>
#include <unistd.h>

#include "core/text.hpp"
#include "native/files.hpp"

namespace hanoi {

namespace {

enum class Schema : std::uint8_t { none, first, current, newer };

constexpr int schemaVersion = 2;

constexpr std::string_view firstColumns =
    "revision,origin,state,puzzle,name,moves,ms,date,assisted,perfect,game";
constexpr std::string_view currentColumns =
    "id,origin,state,puzzle,name,moves,ms,date,assisted,perfect,game,revision,replaced,undos";

constexpr const char* newTables = R"(
CREATE TABLE games (
  id INTEGER PRIMARY KEY,
  origin INTEGER NOT NULL,
  state TEXT NOT NULL,
  puzzle TEXT NOT NULL,
  name TEXT NOT NULL,
  moves INTEGER NOT NULL,
  ms INTEGER NOT NULL,
  date INTEGER NOT NULL,
  assisted INTEGER NOT NULL,
  perfect INTEGER NOT NULL,
  game TEXT NOT NULL,
  revision INTEGER NOT NULL DEFAULT 0,
  replaced INTEGER,
  undos INTEGER
);
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL, revision INTEGER NOT NULL DEFAULT 0);
)";

constexpr const char* migratedTables = R"(
DROP INDEX IF EXISTS games_by_state;
DROP INDEX IF EXISTS games_by_origin;
DROP INDEX IF EXISTS games_by_rank;
ALTER TABLE games RENAME COLUMN revision TO id;
ALTER TABLE games ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN replaced INTEGER;
ALTER TABLE games ADD COLUMN undos INTEGER;
UPDATE games SET revision = id;
ALTER TABLE settings ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
)";

constexpr const char* restOfSchema = R"(
CREATE INDEX games_by_state ON games (state, revision);
CREATE INDEX games_by_rank ON games (state, puzzle, assisted, moves, ms, revision);
CREATE TABLE dropped (id INTEGER PRIMARY KEY, revision INTEGER NOT NULL);
)";

/// Temporary names hide those in the file.
constexpr const char* firstSeenAsCurrent = R"(
CREATE TEMP VIEW games AS SELECT revision AS id, origin, state, puzzle, name, moves, ms, date, assisted, perfect,
  game, revision, CAST(NULL AS INTEGER) AS replaced, CAST(NULL AS INTEGER) AS undos FROM main.games;
CREATE TEMP VIEW settings AS SELECT key, value, 0 AS revision FROM main.settings;
CREATE TEMP TABLE dropped (id INTEGER PRIMARY KEY, revision INTEGER NOT NULL);
)";

/// By its columns, because a database that was restored from a dump has lost its version.
Schema schemaOf(SQLite::Database& database) {
    if (database.execAndGet("PRAGMA user_version").getInt() > schemaVersion)
        return Schema::newer;
    std::set<std::string> tables;
    for (SQLite::Statement rows(database, "SELECT name FROM sqlite_master"); rows.executeStep();)
        tables.insert(rows.getColumn(0).getString());
    if (tables.empty())
        return Schema::none;
    const auto columnsOf = [&](const std::string& table) {
        std::string names;
        if (!tables.contains(table))
            return names;
        const SQLite::Statement row(database, "SELECT * FROM " + table);
        for (int column = 0; column < row.getColumnCount(); ++column)
            names.append(column == 0 ? "" : ",").append(row.getColumnName(column));
        return names;
    };
    const std::string games = columnsOf("games");
    const std::string others = columnsOf("settings") + ';' + columnsOf("dropped");
    if (games == firstColumns && others == "key,value;")
        return Schema::first;
    if (games == currentColumns && others == "key,value,revision;id,revision")
        return Schema::current;
    if (games.starts_with(std::string(currentColumns) + ','))
        return Schema::newer;
    throw SQLite::Exception("its tables are not those of Hanoi", SQLITE_CORRUPT);
}

void bringUpToDate(SQLite::Database& database, Schema schema) {
    if (schema != Schema::current) {
        database.exec(schema == Schema::none ? newTables : migratedTables);
        database.exec(restOfSchema);
    }
    database.exec("PRAGMA user_version = " + std::to_string(schemaVersion));
}

std::string immutableUri(std::string path) {
    for (const auto& [sign, escape] : {std::pair("%", "%25"), {"?", "%3F"}, {"#", "%23"}})
        path = text::replaceAll(std::move(path), sign, escape);
    return "file://" + path + "?immutable=1";
}

/// Version 1 had one. SQLite's file format tells it by byte 18 of the header.
bool usesWriteAheadLog(const std::string& path) {
    std::array<char, 19> header{};
    std::ifstream(path, std::ios::binary).read(header.data(), header.size());
    return header.back() == 2;
}

/// The statements are fixed, so a plain error means that the schema is not as it was made.
bool isDamage(int code) {
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
}

SQLite::Database emptyDatabase() {
    SQLite::Database database(":memory:", SQLite::OPEN_READWRITE);
    database.exec("PRAGMA temp_store = MEMORY");
    bringUpToDate(database, Schema::none);
    return database;
}

} // namespace

Result<void> Database::transact(Access access, std::chrono::milliseconds patience, const Work& work) const {
    const auto failure = [&](Fault fault, const std::string& cause) {
        return tl::unexpected(Problem{fault, {{"cause", cause}}, path()});
    };
    const Fault unusable = access == Access::write ? Fault::cannotSave : Fault::cannotRead;
    try {
        return inFile(path(), run(access, patience, work));
    } catch (const SQLite::Exception& error) {
        if (!isDamage(error.getErrorCode()))
            return failure(unusable, error.what());
        const std::ofstream mark(damageMark());
        return failure(Fault::storeDamaged, error.what());
    } catch (const std::filesystem::filesystem_error& error) {
        return failure(unusable, error.code().message());
    }
}

Result<void> Database::run(Access access, std::chrono::milliseconds patience, const Work& work) const {
    const bool writes = access == Access::write;
    if (writes) {
        HANOI_CHECK(makePrivateFolder(folder_));
    } else if (folder_.empty() || !std::filesystem::exists(path())) {
        SQLite::Database empty = emptyDatabase();
        work(empty);
        return {};
    }
    SQLite::Database database = open(access, patience);
    SQLite::Transaction transaction(database, writes ? SQLite::TransactionBehavior::IMMEDIATE
                                                     : SQLite::TransactionBehavior::DEFERRED);
    const Schema schema = schemaOf(database);
    if (schema == Schema::newer)
        return fail(Fault::storeNewer);
    if (writes)
        bringUpToDate(database, schema);
    else if (schema == Schema::first)
        database.exec(firstSeenAsCurrent);
    if (!writes && schema == Schema::none) {
        SQLite::Database empty = emptyDatabase();
        work(empty);
    } else {
        work(database);
    }
    transaction.commit();
    return {};
}

SQLite::Database Database::open(Access access, std::chrono::milliseconds patience) const {
    namespace fs = std::filesystem;
    const std::string log = path() + "-wal";
    const bool logged = usesWriteAheadLog(path());
    const bool hasLog = logged && fs::exists(log);
    const bool writable = ::access(path().c_str(), W_OK) == 0 && ::access(folder_.c_str(), W_OK) == 0;
    // SQLite would make the log's files, with the database's permissions, or fail for want of them.
    const bool frozen = logged && !hasLog && !writable;
    std::error_code ignored;
    if (hasLog && writable)
        fs::permissions(log, fs::perms::owner_write, fs::perm_options::add, ignored);
    SQLite::Database database(frozen ? immutableUri(path()) : path(),
                              frozen ? SQLite::OPEN_READONLY | SQLite::OPEN_URI
                                     : SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                              static_cast<int>(patience.count()));
    // Closing would otherwise move the log into a database that may be damaged or newer.
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, hasLog ? 1 : 0, nullptr);
    // A log then needs no shared memory, which a network or a full disk cannot give.
    if (logged && writable)
        database.exec("PRAGMA locking_mode = EXCLUSIVE");
    database.exec("PRAGMA temp_store = MEMORY");
    if (access == Access::read)
        return database;
    // The files of changes are removed after a commit, so it must outlast a power cut.
    database.exec("PRAGMA synchronous = EXTRA");
    if (logged && writable && schemaOf(database) != Schema::newer) {
        database.exec("PRAGMA journal_mode = DELETE");
        fs::remove(path() + "-shm", ignored);
    }
    return database;
}

std::optional<Problem> Database::setAsideIfDamaged() const {
    std::error_code error;
    // Of several processes, only one can take the mark.
    if (folder_.empty() || !std::filesystem::remove(damageMark(), error))
        return std::nullopt;
    const auto checked = transact(Access::read, {}, [](SQLite::Database& database) {
        if (database.execAndGet("PRAGMA integrity_check(1)").getString() != "ok")
            throw SQLite::Exception("it fails SQLite's check", SQLITE_CORRUPT);
    });
    if (checked || checked.error().fault != Fault::storeDamaged ||
        !std::filesystem::remove(damageMark(), error))
        return std::nullopt;
    std::filesystem::path aside;
    for (int number = 1; aside.empty() || std::filesystem::exists(aside, error); ++number)
        aside = folder_ / ("hanoi-damaged-" + std::to_string(number) + ".db");
    for (const char* suffix : {"-wal", "-shm", "-journal", ""})
        std::filesystem::rename(path() + suffix, aside.string() + suffix, error);
    if (error)
        return failOn(path(), Fault::cannotSave, error).value();
    return Problem{Fault::storeSetAside, {{"name", aside.filename().string()}}, path()};
}

} // namespace hanoi
