#include "keeping.hpp"

namespace hanoi {
namespace {

TEST_F(Keeping, ReadsTheFirstVersion) {
    copyFirstVersion();
    EXPECT_THAT(shell.output("hanoi records --json"),
                testing::StartsWith(R"({"puzzle":"classic/3/AA/CC","name":"Zoë","moves":3,"ms":4200,)"
                                    R"("date":"2001-09-09T01:46:40Z","assisted":false,"perfect":true})"));
    Player player = open();
    player.game.resume();
    EXPECT_EQ(player.autosave.name(), "Zoë");
    EXPECT_EQ(player.game.snapshot().position, test::position("ABC"));
    EXPECT_THAT(player.autosave.takeNotices(), IsEmpty());
}

TEST_F(Keeping, SurvivesAKill) {
    const auto run = shell.run(R"(
        mkfifo keys
        hanoi play 4 --ui lines --log log < keys > /dev/null &
        exec 3> keys
        printf 'ab\nac\nbc\nundo\na\n' >&3
        until [[ $(grep -c lifted log) = 4 ]]; do sleep 0.02; done
        kill -9 $!; wait $!)");
    EXPECT_EQ(run.status, 137);
    Player player = open();
    player.game.resume();
    EXPECT_EQ(player.game.snapshot().position, test::position("AACB"));
    EXPECT_EQ(player.game.snapshot().redoable, 1);
}

TEST_F(Keeping, KeepsEveryGameOfWritersThatRace) {
    const std::string said = shell.output(R"(
        for writer in 1 2 3 4; do
            for game in 1 2 3 4 5; do printf 'ab\nac\nbc\n' | hanoi play 2 --ui lines --name $writer; done &
        done; wait)");
    EXPECT_THAT(said, testing::Not(HasSubstr("hanoi.db")));
    std::ignore = open(); // takes in what a writer may have left
    EXPECT_EQ(sql("SELECT count(*) || ' ' || sum(state = 'won') FROM games"), "20 20");
}

TEST_F(Keeping, SetsDamageAsideWhereverItShows) {
    winAs("", "AC");
    const std::string sound = shell.read(file);
    const std::vector<std::string> damaged{"not a database, but somebody's notes", sound.substr(0, 5000),
                                           sound.substr(0, 4096) + std::string(sound.size() - 4096, 'x')};
    for (std::size_t number = 1; number <= damaged.size(); ++number) {
        shell.write(file, damaged[number - 1]);
        EXPECT_THAT(shell.run("hanoi records").err, HasSubstr("damaged"));
        EXPECT_EQ(occurrences(playToTheEnd(), "set aside"), 1);
        EXPECT_EQ(open().autosave.records(9).size(), 1);
    }
    for (std::size_t number = 1; number <= damaged.size(); ++number)
        EXPECT_TRUE(shell.read("data/hanoi/hanoi-damaged-" + std::to_string(number) + ".db") ==
                    damaged[number - 1]);
}

TEST_F(Keeping, LeavesANewerDatabaseUntouched) {
    winAs("", "AC");
    SQLite::Database(shell.path(file), SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 3");
    const std::string before = shell.read(file);
    EXPECT_EQ(occurrences(playToTheEnd(), "newer release"), 1);
    EXPECT_EQ(shell.run("hanoi records").status, 2);
    EXPECT_TRUE(shell.read(file) == before);
    EXPECT_EQ(shell.output("ls data/hanoi"), "hanoi.db\n");
}

TEST_F(Keeping, PlaysAndSaysOnceThatItCannotSave) {
    winAs("", "AC");
    for (const char* obstacle :
         {"ulimit -f 0;", "touch plain; XDG_DATA_HOME=$PWD/plain", "unset HOME XDG_DATA_HOME;"})
        EXPECT_EQ(occurrences(playToTheEnd(obstacle), "cannot be saved"), 1) << obstacle;
    EXPECT_EQ(open().autosave.records(9).size(), 1);
}

/// Runs a command to which permissions apply, as they do not to root.
std::string asUser(const std::string& command) {
    return "$([ $(id -u) = 0 ] && echo setpriv --bounding-set=-dac_override) " + command;
}

TEST_F(Keeping, MigratesTheFirstVersionWithItsLog) {
    copyFirstVersion();
    const std::string before = shell.read(file);
    EXPECT_THAT(shell.output("hanoi records --csv"), testing::EndsWith(",false,true,\n"));
    EXPECT_TRUE(shell.read(file) == before);
    {
        // As a killed game left it, and with the permissions that a look at a read-only database gave.
        SQLite::Database killed(shell.path(file), SQLite::OPEN_READWRITE);
        ASSERT_EQ(killed.execAndGet("PRAGMA journal_mode").getString(), "wal");
        killed.exec("UPDATE games SET name = 'in the log'");
        ASSERT_EQ(shell.run("cp -r data left").status, 0);
    }
    ASSERT_EQ(shell.run("rm -r data; mv left data; chmod 444 data/hanoi/hanoi.db-*").status, 0);
    EXPECT_THAT(playToTheEnd(asUser("")), testing::Not(HasSubstr("hanoi.db")));
    EXPECT_EQ(shell.output("ls data/hanoi; stat -c %a data/hanoi"), "hanoi.db\n700\n");
    EXPECT_EQ(sql("PRAGMA journal_mode"), "delete");
    EXPECT_EQ(sql("PRAGMA user_version"), "2");
    EXPECT_EQ(sql("SELECT count(*) || ' ' || sum(name = 'in the log') || ' ' || count(undos) FROM games"),
              "3 2 1");
    EXPECT_EQ(continued().position, test::position("ABC"));
}

TEST_F(Keeping, SavesAgainAfterALookAtAReadOnlyDatabase) {
    copyFirstVersion();
    EXPECT_THAT(shell.output("chmod 444 data/hanoi/hanoi.db; " + asUser("hanoi records")), HasSubstr("Zoë"));
    EXPECT_EQ(shell.output("chmod 644 data/hanoi/hanoi.db; ls data/hanoi"), "hanoi.db\n");
    std::ignore = playToTheEnd(asUser(""));
    EXPECT_EQ(sql("SELECT sum(state = 'won') FROM games"), "2");
}

TEST_F(Keeping, TriesAgainAfterItCouldNotSave) {
    shell.write("obstacle", "");
    Player player(openStore(shell.path("obstacle/hanoi")));
    player.game.start({});
    makeMoves(player, "AC AB");
    EXPECT_THAT(player.autosave.takeNotices(),
                ElementsAre(testing::Field(&Problem::fault, Fault::cannotSave)));
    std::filesystem::remove(shell.path("obstacle"));
    makeMoves(player, "CB");
    const auto stored = openStore(shell.path("obstacle/hanoi"))->latest(Store::Finished::no);
    EXPECT_EQ(stored.value().value().game.history, player.saved().history);
}

TEST_F(Keeping, KeepsAWinThatTheDatabaseHasNoRoomFor) {
    winAs("", "AC");
    EXPECT_THAT(playToTheEnd("ulimit -f 4;"), testing::Not(HasSubstr("cannot be saved")));
    EXPECT_EQ(sql("SELECT count(*) FROM games"), "1");
    EXPECT_EQ(occurrences(shell.output("(ulimit -f 0; hanoi records --json) | cat"), "\n"), 2);
}

TEST_F(Keeping, LosesNothingToALock) {
    winAs("", "AC");
    {
        SQLite::Database other(shell.path(file), SQLite::OPEN_READWRITE);
        Player player = open();
        player.game.start({});
        other.exec("BEGIN EXCLUSIVE");
        makeMoves(player, "AC AB");
        player.game.setInSight(false);
        player.autosave.setName("locked out");
        EXPECT_EQ(player.autosave.setting("name"), "locked out");
        EXPECT_THAT(player.autosave.takeNotices(), IsEmpty());
    }
    EXPECT_EQ(continued().moves, 2);
}

TEST_F(Keeping, PassesOverAnInvalidRowAndKeepsIt) {
    for (const char* damage : {"game = '{', date = -1",
                               R"(game = replace(game, '"version":1', '"version":2'), puzzle = 'spiral/3')",
                               "game = x'00', puzzle = x'41'"}) {
        std::filesystem::remove_all(shell.path("data"));
        copyFirstVersion();
        change("INSERT INTO games SELECT revision + 10, origin + 1, state, puzzle, name, moves, ms, date, "
               "assisted, "
               "perfect, game FROM games; UPDATE games SET " +
               std::string(damage) + " WHERE revision > 10");
        EXPECT_EQ(continued().position, test::position("ABC"));
        EXPECT_THAT(playToTheEnd(), testing::Not(HasSubstr("hanoi.db")));
        EXPECT_EQ(open().autosave.records(9).size(), 2);
        EXPECT_EQ(sql("SELECT count(*) FROM games WHERE id IN (14, 17)"), "2");
    }
}

TEST_F(Keeping, TakesADatabaseThatWasRestoredFromADump) {
    copyFirstVersion();
    for (const std::size_t wins : {2U, 3U}) {
        change("PRAGMA user_version = 0");
        EXPECT_THAT(playToTheEnd(), testing::Not(HasSubstr("hanoi.db")));
        EXPECT_EQ(open().autosave.records(9).size(), wins);
        EXPECT_EQ(sql("PRAGMA user_version"), "2");
    }
}

TEST_F(Keeping, SetsAsideWhatALookFoundDamaged) {
    const auto renameAColumn = [&] { change("ALTER TABLE games RENAME COLUMN perfect TO perfekt"); };
    const auto wipeTheIndexOfRecords = [&] {
        const auto page = std::stoul(sql("SELECT rootpage FROM sqlite_master WHERE name = 'games_by_rank'"));
        shell.write(file, shell.read(file).replace((page - 1) * 4096, 4096, 4096, 'x'));
    };
    for (const auto& damage : std::vector<std::function<void()>>{renameAColumn, wipeTheIndexOfRecords}) {
        winAs("", "AC");
        damage();
        EXPECT_THAT(shell.run("hanoi records").err, HasSubstr("will set it aside"));
        EXPECT_EQ(occurrences(playToTheEnd(), "set aside"), 1);
        EXPECT_EQ(open().autosave.records(9).size(), 1);
    }
}

TEST_F(Keeping, GivesTheLastSettingWhoeverEndsFirst) {
    {
        Player first = open();
        first.autosave.remember("theme", "dark");
        Player second = open();
        EXPECT_EQ(second.autosave.setting("theme"), "dark");
        second.autosave.remember("theme", "light");
    }
    EXPECT_EQ(open().autosave.setting("theme"), "light");
}

TEST_F(Keeping, JoinsTheProgressOfTwoLessons) {
    std::ignore = shell.output(R"(
        mkfifo keys
        hanoi learn --ui lines < keys > /dev/null &
        exec 3> keys
        until grep -qs lesson data/hanoi/*.changes; do sleep 0.02; done
        echo 'chapter 3' | hanoi learn --ui lines
        echo next >&3; exec 3>&-; wait
        mv data together
        echo 'chapter 3' | hanoi learn --ui lines
        printf 'chapter 1\nnext\n' | hanoi learn --ui lines)");
    EXPECT_EQ(openStore(shell.path("together/hanoi"))->setting("lesson").value(),
              open().autosave.setting("lesson"));
}

TEST_F(Keeping, DoesNotBringBackAGameThatAnotherHasFinished) {
    {
        Player idle = open();
        idle.game.start(gameOf("classic/3/AA/CC"));
        makeMoves(idle, "AB");
        Player other = open();
        other.game.resume();
        makeMoves(other, "AC BC");
    }
    EXPECT_EQ(sql("SELECT group_concat(state) FROM games"), "won");
}

} // namespace
} // namespace hanoi
