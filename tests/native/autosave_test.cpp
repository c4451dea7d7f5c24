#include "keeping.hpp"

namespace hanoi {
namespace {

TEST_F(Keeping, ContinuesWithHistoryClockAndHelp) {
    const SavedGame saved{
        hanoi::Setup(), {test::move("AC"), test::move("AB")}, 1, Duration(90'000), {.hint = true}};
    ASSERT_TRUE(open().game.load(saved));
    Player player = open();
    EXPECT_TRUE(std::get<event::Started>(player.game.resume().front()).resumed);
    EXPECT_EQ(player.saved().history, saved.history);
    EXPECT_EQ(player.game.snapshot().moves, 1);
    EXPECT_GE(player.game.snapshot().time, saved.time);
    EXPECT_TRUE(player.game.snapshot().assisted);
    EXPECT_TRUE(player.game.snapshot().clockRunning);
}

TEST_F(Keeping, RanksByHelpThenMoves) {
    {
        Player player = open();
        player.game.start(gameOf("classic/3/A/C"));
        watchOf(player, 0);
        makeMoves(player, "AC");
        player.autosave.setName("helped");
        player.autosave.setName("next player");
    }
    winAs("slow", "AB BC");
    winAs("best", "AC");
    Player player = open();
    EXPECT_EQ(player.autosave.name(), "best");
    EXPECT_THAT(player.autosave.records(9),
                ElementsAre(testing::Field(&Record::name, "best"), testing::Field(&Record::name, "slow"),
                            testing::Field(&Record::name, "helped")));
    ASSERT_EQ(player.autosave.records(1).size(), 1);
    EXPECT_TRUE(player.autosave.records(1).front().perfect);
}

TEST_F(Keeping, DropsOnlyItsOwnReplacedGame) {
    Player other = open();
    other.game.start(gameOf("classic/3/AAAA/CCCC"));
    makeMoves(other, "AB");
    Player player = open();
    player.game.start({});
    makeMoves(player, "AC");
    player.game.send(intent::Restart{});
    makeMoves(player, "AB");
    player.game.start(gameOf("classic/3/A/C"));
    makeMoves(player, "AC");
    player.game.resume();
    EXPECT_EQ(player.game.snapshot().position, test::position("AAAB"));
}

TEST_F(Keeping, ForksAGameThatTwoContinueAndRecordsItOnce) {
    ASSERT_TRUE(open().game.load({gameOf("classic/3/AA/CC"), {test::move("AB")}, 1}));
    {
        std::array players{open(), open(), open(), open()};
        for (Player& player : players)
            player.game.resume();
        makeMoves(players[0], "AC BC");
        makeMoves(players[1], "AC BC");
        makeMoves(players[2], "BC");
    }
    EXPECT_EQ(sql("SELECT count(*) FROM games"), "2");
    Player player = open();
    EXPECT_EQ(player.autosave.records(9).size(), 1);
    player.game.resume();
    EXPECT_EQ(player.game.snapshot().position, test::position("AC"));
}

TEST_F(Keeping, LoadsWithoutASecondRecord) {
    Player player = open();
    player.game.start(gameOf("classic/3/A/C"));
    makeMoves(player, "AC");
    ASSERT_TRUE(player.game.load(player.saved()));
    player.game.setInSight(false);
    EXPECT_EQ(player.autosave.records(9).size(), 1);
}

TEST_F(Keeping, KeepsALostChallengeForReviewOnly) {
    Player player = open();
    player.game.start(hanoi::Setup::challenge(Level::one));
    makeMoves(player, "BA AB BA AB BA AB BA");
    const Replay replay = player.game.session().replay();
    ASSERT_TRUE(player.game.tryAgain(replay, 7));
    EXPECT_EQ(player.game.snapshot().moves, 6);
    EXPECT_TRUE(player.game.snapshot().assisted);
    EXPECT_THAT(player.autosave.records(9), IsEmpty());
    EXPECT_EQ(openStore(shell.path("data/hanoi"))->latest(Store::Finished::yes).value().value().game.moves,
              7);
}

TEST_F(Keeping, ShowsTheLocalDayOfARecord) {
    winAs("Zoë", "AC");
    // These zones are a whole day apart.
    EXPECT_NE(shell.run("TZ=EAST-12 hanoi records").out, shell.run("TZ=WEST+12 hanoi records").out);
}

TEST_F(Keeping, LogsAWatchThatIsNeverTakenOver) {
    const auto run = shell.run("hanoi play 2 --ui lines --log log > screen; cat log", "watch\n");
    EXPECT_THAT(run.out, HasSubstr(R"("event":"watch","position":"AA")"));
}

TEST_F(Keeping, CountsUndosAcrossRuns) {
    EXPECT_EQ(shell.run("hanoi play 2 --ui lines", "ac\nundo\nac\nundo\nac\n").status, 0);
    EXPECT_EQ(shell.run("hanoi play --ui lines", "undo\nab\nac\nbc\n").status, 0);
    EXPECT_THAT(shell.output("hanoi records"), HasSubstr("perfect, 3 undos\n"));
    EXPECT_THAT(shell.output("hanoi records --json"), testing::EndsWith(R"("perfect":true,"undos":3})"
                                                                        "\n"));
    EXPECT_THAT(shell.output("hanoi records --csv"),
                testing::AllOf(HasSubstr(",perfect,undos\n"), testing::EndsWith(",false,true,3\n")));
}

TEST_F(Keeping, CompletesTheLogAndTheRecordAfterTheSearch) {
    {
        Player player(openStore(shell.path("data/hanoi")), openLog(shell.path("log"), {}).value());
        player.game.start(gameOf("classic/4/AB/DD"));
        makeMoves(player, "AD BD");
    }
    EXPECT_EQ(occurrences(shell.read("log"), "\n"), 6);
    EXPECT_EQ(occurrences(shell.read("log"), "remaining"), 6);
    EXPECT_EQ(sql("SELECT perfect FROM games"), "1");
}

TEST(Searching, WakesTheFrontEndAndGivesTheHintThatWaited) {
    std::promise<void> woken;
    Player player;
    player.jobs.onDone([&] { woken.set_value(); });
    player.game.start(gameOf("classic/4/ABC/DDD"));
    EXPECT_TRUE(std::holds_alternative<event::Thinking>(player.game.send(intent::AskHint{}).back()));
    woken.get_future().wait();
    EXPECT_TRUE(std::holds_alternative<event::Hinted>(player.game.collectSearch(false).at(0)));
    player.game.start(player.game.snapshot().setup);
    EXPECT_FALSE(player.game.session().wantsSearch());
}

TEST_F(Keeping, CreatesNothingToLook) {
    EXPECT_THAT(shell.output("hanoi records"), HasSubstr("No records yet"));
    EXPECT_EQ(shell.output("hanoi records --json"), "");
    EXPECT_THAT(shell.run("hanoi review --ui lines").err, HasSubstr("no finished game"));
    EXPECT_THAT(shell.run("hanoi play --load missing --ui lines").err, HasSubstr("missing: Cannot read"));
    EXPECT_FALSE(std::filesystem::exists(shell.path("data/hanoi")));
}

TEST_F(Keeping, OpensASavedGameFromTheCommandLine) {
    shell.write("game", shell.output("cat '" HANOI_SOURCE_DIR "/tests/formats/fixtures/game-1.json'"));
    EXPECT_THAT(shell.output("hanoi review game --ui lines"), HasSubstr("2 moves"));
    EXPECT_EQ(shell.run("hanoi review game --discs 4").status, 2);
    EXPECT_EQ(shell.run("hanoi play 4 --load game").status, 2);
    EXPECT_EQ(shell.run("hanoi play --load game --ui lines", "redo\nac\nba\nbc\nac\n").status, 0);
    EXPECT_THAT(shell.output("hanoi records --csv"), testing::EndsWith(",true,true,\n"));
    EXPECT_THAT(shell.output("hanoi review --ui lines"), HasSubstr("7 moves"));
}

TEST_F(Keeping, KeepsNamesAsText) {
    winAs("=1+1", "AC");
    winAs("'); DROP TABLE games; --", "AC");
    winAs("{0}\x1b[2J\"", "AC");
    const std::string csv = shell.output("hanoi records --csv");
    EXPECT_THAT(csv, HasSubstr("\nclassic/3/A/C,'=1+1,1,"));
    EXPECT_THAT(csv, HasSubstr(",\"'); DROP TABLE games; --\",1,"));
    EXPECT_THAT(shell.output("hanoi records --json"), HasSubstr(R"("name":"=1+1")"));
    const std::string table = shell.output("hanoi records");
    EXPECT_THAT(table, testing::StartsWith("Classic, 1 disc\n"));
    EXPECT_THAT(table, HasSubstr("{0}"));
    EXPECT_EQ((csv + table).find('\x1b'), std::string::npos);
}

} // namespace
} // namespace hanoi
