#include "host/host.hpp"

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "core/text.hpp"
#include "support/process.hpp"
#include "support/values.hpp"

namespace hanoi {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Setup gameOf(std::string_view code) {
    return Setup::freePlay(test::puzzle(code)).value();
}

void makeMoves(Host& host, std::string_view moves) {
    for (const auto letters : text::split(moves, ' ')) {
        host.send(intent::Lift{test::move(letters).from});
        host.send(intent::Drop{test::move(letters).to});
    }
}

Watch watchOf(Host& host, const Count& moves) {
    Watch watch(std::get<event::WatchReady>(host.send(intent::AskWatch{}).back()).solution);
    watch.seek(moves);
    return watch;
}

std::size_t occurrences(const std::string& text, std::string_view part) {
    return (text.size() - text::replaceAll(text, part, "").size()) / part.size();
}

class Keeping : public testing::Test {
public:
    [[nodiscard]] Host open() const { return Host({}, Store(shell.path("data/hanoi"))); }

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

    static constexpr const char* file = "data/hanoi/hanoi.db";
    test::Shell shell;
};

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
        host.takeOver(watchOf(host, 1));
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
    EXPECT_EQ(sql("SELECT count(*) FROM games"), "2");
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
    EXPECT_EQ(Store(shell.path("data/hanoi")).lastFinished().value().value().session.game().moves(), 7);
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
    const std::vector<std::pair<Count, std::size_t>> jumps{{0, 0}, {4096, 4096}, {4097, 0}, {all, 1}};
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

TEST_F(Keeping, CompletesTheLogAndTheRecordAfterTheSearch) {
    {
        Host host(EventLog::open(shell.path("log"), now()).value(), Store(shell.path("data/hanoi")));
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

TEST_F(Keeping, ReadsTheFirstVersion) {
    std::filesystem::create_directories(shell.path("data/hanoi"));
    std::filesystem::copy(HANOI_SOURCE_DIR "/tests/storage/fixtures/hanoi-1.db", shell.path(file));
    EXPECT_THAT(shell.output("hanoi records --json"),
                testing::StartsWith(R"({"puzzle":"classic/3/AA/CC","name":"Zoë","moves":3,"ms":4200,)"
                                    R"("date":"2001-09-09T01:46:40Z","assisted":false,"perfect":true})"));
    Host host = open();
    host.resume();
    EXPECT_EQ(host.name(), "Zoë");
    EXPECT_EQ(host.view().position, test::position("ABC"));
    EXPECT_THAT(host.takeNotices(), IsEmpty());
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
    Host host = open();
    host.resume();
    EXPECT_EQ(host.view().position, test::position("AACB"));
    EXPECT_EQ(host.view().redoable, 1);
}

TEST_F(Keeping, KeepsEveryGameOfWritersThatRace) {
    const std::string said = shell.output(R"(
        for writer in 1 2 3 4; do
            for game in 1 2 3 4 5; do printf 'ab\nac\nbc\n' | hanoi play 2 --ui lines --name $writer; done &
        done; wait)");
    EXPECT_THAT(said, testing::Not(HasSubstr("hanoi.db")));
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
        EXPECT_EQ(open().records(9).size(), 1);
    }
    for (std::size_t number = 1; number <= damaged.size(); ++number)
        EXPECT_TRUE(shell.read("data/hanoi/hanoi-damaged-" + std::to_string(number) + ".db") ==
                    damaged[number - 1]);
}

TEST_F(Keeping, LeavesANewerDatabaseUntouched) {
    winAs("", "AC");
    SQLite::Database(shell.path(file), SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 2");
    const std::string before = shell.read(file);
    EXPECT_EQ(occurrences(playToTheEnd(), "newer release"), 1);
    EXPECT_EQ(shell.run("hanoi records").status, 2);
    EXPECT_TRUE(shell.read(file) == before);
    EXPECT_EQ(shell.output("ls data/hanoi"), "hanoi.db\n");
}

TEST_F(Keeping, PlaysAndSaysOnceThatItCannotSave) {
    winAs("", "AC");
    for (const char* obstacle : {"ulimit -f 1;", "ulimit -f 40;", "touch plain; XDG_DATA_HOME=$PWD/plain",
                                 "unset HOME XDG_DATA_HOME;"})
        EXPECT_EQ(occurrences(playToTheEnd(obstacle), "cannot be saved"), 1) << obstacle;
    EXPECT_EQ(open().records(9).size(), 1);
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
    EXPECT_THAT(shell.output("hanoi records --csv"), testing::EndsWith(",true,true\n"));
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
