#include "native/database_store.hpp"

#include <algorithm>

#include "native/change_files.hpp"
#include "native/database.hpp"
#include "native/tables.hpp"

namespace hanoi {

namespace {

class DatabaseStore final : public Store {
public:
    DatabaseStore(const std::string& folder, StorePurpose purpose)
        : database_(folder), files_(folder), hasFolder_(!folder.empty()),
          playing_(purpose == StorePurpose::play) {
        if (playing_)
            notice_ = database_.setAsideIfDamaged();
        settingsRead_ = readSettings(patience_);
        if (playing_ && hasFolder_)
            takeInChanges({});
    }

    DatabaseStore(const DatabaseStore&) = delete;
    DatabaseStore& operator=(const DatabaseStore&) = delete;

    ~DatabaseStore() override {
        if (!own_.empty() && hasFolder_)
            files_.close(takeInChanges(patience_));
    }

    Result<void> put(const StoredGame& stored, std::size_t sameMoves) override {
        return note(own_.put(stored, sameMoves));
    }

    Result<void> drop(Slot slot) override { return note(own_.drop(slot)); }

    Result<std::optional<StoredGame>> find(GameId id) override {
        std::optional<StoredGame> found;
        const auto read = readGames(patienceInPlay(), [&](const Tables& tables) { found = tables.find(id); });
        if (!read && replaced_.contains(id))
            return replaced_.at(id);
        if (!read)
            return tl::unexpected(read.error());
        return found;
    }

    Result<std::optional<StoredGame>> latest(Finished finished) override {
        std::optional<StoredGame> found;
        HANOI_CHECK(readGames(patience_, [&](const Tables& tables) {
            found = tables.latest(finished);
            replaced_.clear();
            for (auto game = found; game && game->replaced && !replaced_.contains(*game->replaced);) {
                const GameId id = *game->replaced;
                game = replaced_[id] = tables.find(id);
            }
        }));
        return found;
    }

    Result<void> eachRecord(const std::function<void(const Record&)>& visit,
                            std::optional<std::size_t> perPuzzle) override {
        return readGames(patienceInPlay(),
                         [&](const Tables& tables) { tables.eachRecord(visit, perPuzzle); });
    }

    Result<void> eachRecordAmong(std::span<const Puzzle> puzzles, std::optional<std::size_t> perPuzzle,
                                 const IndexedVisit& visit) override {
        return readGames(patienceInPlay(), [&](const Tables& tables) {
            for (std::size_t index = 0; index < puzzles.size(); ++index)
                tables.eachRecordOf(
                    puzzles[index], [&](const Record& record) { visit(index, record); }, perPuzzle);
        });
    }

    Result<std::optional<std::string>> setting(std::string_view key) override {
        // A game makes do without, and hears of the cause when it reads its games.
        if (!settingsRead_ && !playing_)
            return tl::unexpected(settingsRead_.error());
        const auto found = settings_.find(std::string(key));
        return found == settings_.end() ? std::nullopt : std::optional(found->second.value);
    }

    void rereadSettings() override { settingsRead_ = readSettings(patienceInPlay()); }

    Result<void> remember(std::string_view key, std::string_view value) override {
        using namespace std::chrono;
        const Revision time = floor<microseconds>(system_clock::now()).time_since_epoch().count();
        Setting& setting = settings_[std::string(key)];
        setting = {std::string(value), std::max(time, setting.revision + 1)};
        return note(own_.remember(std::string(key), setting));
    }

    std::optional<Problem> takeNotice() override { return std::exchange(notice_, std::nullopt); }

private:
    using Patience = std::chrono::milliseconds;

    [[nodiscard]] Patience patienceInPlay() const { return playing_ ? Patience() : patience_; }

    Result<void> note(std::string_view line) {
        if (!hasFolder_)
            return fail(Fault::noDataFolder);
        return newer_ ? tl::unexpected(*newer_) : files_.append(line);
    }

    Result<void> read(Patience patience, const Database::Work& work) {
        auto result = database_.transact(Database::Access::read, patience, work);
        if (!result && result.error().fault == Fault::storeDamaged && playing_) {
            notice_ = database_.setAsideIfDamaged();
            result = database_.transact(Database::Access::read, patience, work);
        }
        if (!result && result.error().fault == Fault::storeNewer)
            newer_ = result.error();
        // A lock that outlasts one wait is not waited for again.
        if (!result && patience > Patience())
            patience_ = {};
        return result;
    }

    /// The files come first, so that one which is taken in meanwhile is seen twice, and not missed.
    Result<void> readGames(Patience patience, const std::function<void(const Tables&)>& work) {
        Changes changes = files_.ofOthers();
        changes.merge(own_);
        return read(patience, [&](SQLite::Database& database) { work(Tables(database, changes)); });
    }

    Result<void> readSettings(Patience patience) {
        mergeSettings(settings_, files_.ofOthers().settings);
        return read(patience,
                    [&](SQLite::Database& database) { mergeSettings(settings_, settingsIn(database)); });
    }

    /// Those of this process and of all that have ended. After a failure they stay in their files.
    bool takeInChanges(Patience patience) {
        ChangeFiles::Abandoned abandoned = files_.claimAbandoned();
        abandoned.changes.merge(own_);
        if (abandoned.files.empty() && own_.empty())
            return true;
        const auto written =
            database_.transact(Database::Access::write, patience, [&](SQLite::Database& database) {
                Tables(database, abandoned.changes).takeIn(abandoned.othersLive);
            });
        if (written)
            abandoned.remove();
        return written.has_value();
    }

    Database database_;
    ChangeFiles files_;
    bool hasFolder_;
    bool playing_;
    Patience patience_{2000};
    Changes own_;
    Settings settings_;
    Result<void> settingsRead_;
    // The games behind the latest, in case the database is locked when they are asked for.
    std::map<GameId, std::optional<StoredGame>> replaced_;
    std::optional<Problem> newer_; // why nothing may be written
    std::optional<Problem> notice_;
};

} // namespace

std::unique_ptr<Store> openStore(const std::string& folder, StorePurpose purpose) {
    return std::make_unique<DatabaseStore>(folder, purpose);
}

} // namespace hanoi
