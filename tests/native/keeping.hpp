#pragma once

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "app/current_game.hpp"
#include "core/text.hpp"
#include "native/clock.hpp"
#include "native/database_store.hpp"
#include "native/log_file.hpp"
#include "native/thread_jobs.hpp"
#include "support/process.hpp"
#include "support/values.hpp"

namespace hanoi {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A program's game in sight, on the native ports.
class Player {
public:
    explicit Player(std::unique_ptr<Store> store = {}, app::LogSink log = {})
        : autosave(std::move(store), clock), game(clock, jobs, autosave, std::move(log)) {
        game.setInSight(true);
    }
    Player(const Player&) = delete;
    Player(Player&&) = delete;
    Player& operator=(const Player&) = delete;
    Player& operator=(Player&&) = delete;
    ~Player() { game.finish(); }

    [[nodiscard]] SavedGame saved() const { return game.session().save(clock.now()); }

    SystemClock clock;
    ThreadJobs jobs;
    app::Autosave autosave;
    app::CurrentGame game;
};

inline Setup gameOf(std::string_view code) {
    return Setup::freePlay(test::puzzle(code)).value();
}

inline void makeMoves(Player& player, std::string_view moves) {
    for (const auto letters : text::split(moves, ' ')) {
        player.game.send(intent::Lift{test::move(letters).from});
        player.game.send(intent::Drop{test::move(letters).to});
    }
}

inline Watch watchOf(Player& player, const Count& moves) {
    Watch watch(std::get<event::WatchReady>(player.game.send(intent::AskWatch{}).back()).solution);
    watch.seek(moves);
    return watch;
}

inline std::size_t occurrences(const std::string& text, std::string_view part) {
    return (text.size() - text::replaceAll(text, part, "").size()) / part.size();
}

class Keeping : public testing::Test {
public:
    [[nodiscard]] Player open() const { return Player(openStore(shell.path("data/hanoi"))); }

    /// One value, read without the store.
    [[nodiscard]] std::string sql(const std::string& query) const {
        SQLite::Database database(shell.path(file), SQLite::OPEN_READWRITE);
        return database.execAndGet(query).getString();
    }

    void winAs(const std::string& name, std::string_view moves) const {
        Player player = open();
        player.autosave.setName(name);
        player.game.start(gameOf("classic/3/A/C"));
        makeMoves(player, moves);
    }

    /// Plays a game in a real process, and gives all that it says.
    [[nodiscard]] std::string playToTheEnd(const std::string& before = "") const {
        const auto run = shell.run("(" + before + " hanoi play 2 --ui lines) 2>&1 | cat", "ab\nac\nbc\n");
        EXPECT_EQ(run.status, 0);
        EXPECT_THAT(run.out, HasSubstr("3 moves"));
        std::string said = text::replaceAll(run.out, "\n", " ");
        return text::replaceAll(text::replaceAll(said, "  ", " "), "  ", " ");
    }

    void change(const std::string& statements) const {
        SQLite::Database(shell.path(file), SQLite::OPEN_READWRITE).exec(statements);
    }

    void copyFirstVersion() const {
        std::filesystem::create_directories(shell.path("data/hanoi"));
        std::filesystem::copy(HANOI_SOURCE_DIR "/tests/formats/fixtures/hanoi-1.db", shell.path(file));
    }

    /// What `hanoi` would continue.
    [[nodiscard]] Snapshot continued() const {
        Player player = open();
        player.game.resume();
        return player.game.snapshot();
    }

    static constexpr const char* file = "data/hanoi/hanoi.db";
    test::Shell shell;
};

} // namespace hanoi
