#pragma once

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "core/text.hpp"
#include "host/host.hpp"
#include "support/process.hpp"
#include "support/values.hpp"

namespace hanoi {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline Setup gameOf(std::string_view code) {
    return Setup::freePlay(test::puzzle(code)).value();
}

inline void makeMoves(Host& host, std::string_view moves) {
    for (const auto letters : text::split(moves, ' ')) {
        host.send(intent::Lift{test::move(letters).from});
        host.send(intent::Drop{test::move(letters).to});
    }
}

inline Watch watchOf(Host& host, const Count& moves) {
    Watch watch(std::get<event::WatchReady>(host.send(intent::AskWatch{}).back()).solution);
    watch.seek(moves);
    return watch;
}

inline std::size_t occurrences(const std::string& text, std::string_view part) {
    return (text.size() - text::replaceAll(text, part, "").size()) / part.size();
}

class Keeping : public testing::Test {
public:
    [[nodiscard]] Host open() const { return Host({}, openStore(shell.path("data/hanoi"))); }

    /// One value, read without the store.
    [[nodiscard]] std::string sql(const std::string& query) const {
        SQLite::Database database(shell.path(file), SQLite::OPEN_READWRITE);
        return database.execAndGet(query).getString();
    }

    void winAs(const std::string& name, std::string_view moves) const {
        Host host = open();
        host.setName(name);
        host.start(gameOf("classic/3/A/C"));
        makeMoves(host, moves);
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
        std::filesystem::copy(HANOI_SOURCE_DIR "/tests/storage/fixtures/hanoi-1.db", shell.path(file));
    }

    /// What `hanoi` would continue.
    [[nodiscard]] Snapshot continued() const {
        Host host = open();
        host.resume();
        return host.view();
    }

    static constexpr const char* file = "data/hanoi/hanoi.db";
    test::Shell shell;
};

} // namespace hanoi
