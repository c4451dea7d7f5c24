#include "keeping.hpp"

namespace hanoi {
namespace {

TEST_F(Keeping, ContinuesWithHistoryClockAndHelp) {
    const SavedGame saved{
        hanoi::Setup(), {test::move("AC"), test::move("AB")}, 1, Duration(90'000), {.hint = true}};
    ASSERT_TRUE(open().load(saved));
    Host host = open();
    EXPECT_TRUE(std::get<event::Started>(host.resume().front()).resumed);
    EXPECT_EQ(host.session().save(now()).history, saved.history);
    EXPECT_EQ(host.view().moves, 1);
    EXPECT_GE(host.view().time, saved.time);
    EXPECT_TRUE(host.view().assisted);
    EXPECT_TRUE(host.view().clockRunning);
}

TEST_F(Keeping, RanksByHelpThenMoves) {
    {
        Host host = open();
        host.start(gameOf("classic/3/A/C"));
        watchOf(host, 0);
        makeMoves(host, "AC");
        host.setName("helped");
        host.setName("next player");
    }
    winAs("slow", "AB BC");
    winAs("best", "AC");
    Host host = open();
    EXPECT_EQ(host.name(), "best");
    EXPECT_THAT(host.records(9),
                ElementsAre(testing::Field(&Record::name, "best"), testing::Field(&Record::name, "slow"),
                            testing::Field(&Record::name, "helped")));
    ASSERT_EQ(host.records(1).size(), 1);
    EXPECT_TRUE(host.records(1).front().perfect);
}

TEST_F(Keeping, DropsOnlyItsOwnReplacedGame) {
    Host other = open();
    other.start(gameOf("classic/3/AAAA/CCCC"));
    makeMoves(other, "AB");
    Host host = open();
    host.start({});
    makeMoves(host, "AC");
    host.send(intent::Restart{});
    makeMoves(host, "AB");
    host.start(gameOf("classic/3/A/C"));
    makeMoves(host, "AC");
    host.resume();
    EXPECT_EQ(host.view().position, test::position("AAAB"));
}

TEST_F(Keeping, ForksAGameThatTwoContinueAndRecordsItOnce) {
    ASSERT_TRUE(open().load({gameOf("classic/3/AA/CC"), {test::move("AB")}, 1}));
    {
        std::array hosts{open(), open(), open(), open()};
        for (Host& host : hosts)
            host.resume();
        makeMoves(hosts[0], "AC BC");
        makeMoves(hosts[1], "AC BC");
        makeMoves(hosts[2], "BC");
    }
    EXPECT_EQ(sql("SELECT count(*) FROM games"), "2");
    Host host = open();
    EXPECT_EQ(host.records(9).size(), 1);
    host.resume();
    EXPECT_EQ(host.view().position, test::position("AC"));
}

TEST_F(Keeping, LoadsWithoutASecondRecordAndFailsWithoutAChange) {
    Host host = open();
    host.start(gameOf("classic/3/A/C"));
    makeMoves(host, "AC");
    ASSERT_TRUE(host.saveFile(shell.path("won.json")));
    ASSERT_TRUE(host.openFile(shell.path("won.json")));
    host.send(intent::Hide{});
    EXPECT_EQ(host.records(9).size(), 1);
    shell.write("bad.json", "{");
    EXPECT_EQ(test::faultOf(host.openFile(shell.path("bad.json"))), Fault::savedNotJson);
    EXPECT_EQ(host.view().outcome, Outcome::won);
}

TEST_F(Keeping, KeepsALostChallengeForReviewOnly) {
    Host host = open();
    host.start(hanoi::Setup::challenge(Level::one));
    makeMoves(host, "BA AB BA AB BA AB BA");
    const Replay replay = host.session().replay();
    ASSERT_TRUE(host.tryAgain(replay, 7));
    EXPECT_EQ(host.view().moves, 6);
    EXPECT_TRUE(host.view().assisted);
    EXPECT_THAT(host.records(9), IsEmpty());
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

TEST(TryAgain, IsANewGameOfTheSameKindInAnotherRun) {
    const hanoi::Setup challenge = hanoi::Setup::challenge(Level::two);
    for (const hanoi::Setup& setup : {challenge, hanoi::Setup::freePlay(challenge.puzzle()).value()}) {
        Host earlier;
        earlier.start(setup);
        makeMoves(earlier, "BA AB");
        Host later;
        const Events events = later.tryAgain(earlier.session().replay(), 1).value();
        EXPECT_FALSE(std::get<event::Started>(events.front()).resumed);
        EXPECT_EQ(later.view().setup, setup);
    }
}

TEST(TakeOver, MakesTheMovesOrStartsAfreshAfterALongJump) {
    const hanoi::Setup tall = hanoi::Setup::freePlay(Puzzle::standard(64)).value();
    const Count all = Count::powerOfTwo(64) - 1;
    const std::vector<std::pair<Count, std::size_t>> jumps{{0, 0}, {4096, 4096}, {4097, 0}, {all - 1, 0}};
    for (const auto& [jump, moves] : jumps) {
        Host host;
        host.start(tall);
        const Watch watch = watchOf(host, jump);
        host.takeOver(watch);
        EXPECT_EQ(host.view().position, watch.position());
        EXPECT_EQ(host.view().moves, moves);
        EXPECT_TRUE(host.view().assisted);
    }
}

TEST(TakeOver, DoesNothingOnTheSolvedBoard) {
    Host host;
    host.start({});
    EXPECT_THAT(host.takeOver(watchOf(host, 7)), IsEmpty());
    EXPECT_EQ(host.view().moves, 0);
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
        Host host(EventLog::open(shell.path("log"), now()).value(), openStore(shell.path("data/hanoi")));
        host.start(gameOf("classic/4/AB/DD"));
        makeMoves(host, "AD BD");
    }
    EXPECT_EQ(occurrences(shell.read("log"), "\n"), 6);
    EXPECT_EQ(occurrences(shell.read("log"), "remaining"), 6);
    EXPECT_EQ(sql("SELECT perfect FROM games"), "1");
}

TEST(Searching, WakesTheFrontEndAndGivesTheHintThatWaited) {
    std::promise<void> woken;
    Host host;
    host.onSearchDone([&] { woken.set_value(); });
    host.start(gameOf("classic/4/ABC/DDD"));
    EXPECT_TRUE(std::holds_alternative<event::Thinking>(host.send(intent::AskHint{}).back()));
    woken.get_future().wait();
    EXPECT_TRUE(std::holds_alternative<event::Hinted>(host.collectSearch().at(0)));
    host.start(host.view().setup);
    EXPECT_FALSE(host.session().wantsSearch());
}

TEST_F(Keeping, CreatesNothingToLook) {
    EXPECT_THAT(shell.output("hanoi records"), HasSubstr("No records yet"));
    EXPECT_EQ(shell.output("hanoi records --json"), "");
    EXPECT_THAT(shell.run("hanoi review --ui lines").err, HasSubstr("no finished game"));
    EXPECT_THAT(shell.run("hanoi play --load missing --ui lines").err, HasSubstr("missing: Cannot read"));
    EXPECT_FALSE(std::filesystem::exists(shell.path("data/hanoi")));
}

TEST_F(Keeping, OpensASavedGameFromTheCommandLine) {
    shell.write("game", shell.output("cat '" HANOI_SOURCE_DIR "/tests/storage/fixtures/game-1.json'"));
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
