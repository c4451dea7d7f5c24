#include "lines/line_mode.hpp"

#include <filesystem>
#include <fstream>

#include <gmock/gmock.h>

#include "core/text.hpp"
#include "native/files.hpp"
#include "native/log_file.hpp"
#include "native/thread_jobs.hpp"
#include "scripted_console.hpp"
#include "support/pseudo_language.hpp"
#include "support/scratch.hpp"
#include "support/values.hpp"

namespace hanoi {
namespace {

using app::Launch;
using testing::HasSubstr;
using testing::Not;

Launch challenge() {
    return {Launch::Activity::challenge};
}

std::string screenOf(const Launch& launch, std::vector<std::string> lines, Abilities abilities = {}) {
    return Terminal().run(launch, std::move(lines), abilities);
}

std::string screenWithFiles(std::vector<std::string> lines) {
    return Terminal{.jobs = std::make_unique<ThreadJobs>()}.run({}, std::move(lines));
}

Launch launchOf(std::string_view recorded) {
    const std::string_view game = recorded.substr(0, recorded.find('\n'));
    return game == "challenge" ? challenge()
                               : Launch{.opened = hanoi::Setup::freePlay(test::puzzle(game)).value()};
}

std::vector<std::string> typedIn(std::string_view transcript) {
    std::vector<std::string> typed;
    for (std::string_view line : text::split(transcript, '\n')) {
        if (!line.ends_with(typedEnd))
            continue;
        line.remove_suffix(typedEnd.size());
        typed.emplace_back(line.substr(line.find(typedStart) + typedStart.size()));
    }
    return typed;
}

/// The recordings are what scripts rely on, and a pipe is not told of stars.
std::string withoutStars(std::string_view screen) {
    std::vector<std::string> kept;
    for (const std::string_view line : text::split(screen, '\n'))
        if (!line.starts_with("Three stars for") && !line.starts_with("You earned"))
            kept.emplace_back(line);
    return text::join(kept, "\n");
}

TEST(LineMode, TellsOfStarsAtATerminalOnly) {
    const std::vector<std::string> typed{"ab ba ac ab cb ac ba bc ac", "records"};
    EXPECT_THAT(screenOf({}, typed),
                testing::ContainsRegex("two for up to 11.*You earned 2 stars.*Journey: 2 of"));
    EXPECT_THAT(screenOf({}, typed, {.piped = true}), Not(HasSubstr("star")));
}

/// Each file in games/ is "challenge" or a puzzle code, and then the screen of a whole game. After a
/// change of wording, run this with HANOI_RECORD=1 and read the difference.
TEST(LineMode, ReplaysTheRecordedGames) {
    std::size_t games = 0;
    for (const auto& file : std::filesystem::directory_iterator(HANOI_SOURCE_DIR "/tests/lines/games")) {
        const std::string recorded = readText(file.path(), limits::documentBytes).value();
        const std::string game = recorded.substr(0, recorded.find('\n'));
        const std::string played =
            game + '\n' + withoutStars(screenOf(launchOf(recorded), typedIn(recorded)));
        EXPECT_EQ(played, recorded) << file;
        if (std::getenv("HANOI_RECORD"))
            std::ofstream(file.path()) << played;
        ++games;
    }
    EXPECT_GT(games, 0U);
}

TEST(LineMode, SaysNothingThatBypassesTheCatalogue) {
    const std::string grammar =
        "undo redo restart hint watch review new code records journey daily save open board help "
        "language quit play close stop try classic challenge cyclic adjacent pegs scrambled";
    const test::PseudoLanguage pseudo;
    for (const auto& file : std::filesystem::directory_iterator(HANOI_SOURCE_DIR "/tests/lines/games")) {
        const std::string recorded = readText(file.path(), limits::documentBytes).value();
        const std::vector<std::string> typed = typedIn(recorded);
        EXPECT_THAT(
            test::untranslated(screenOf(launchOf(recorded), typed), grammar + ' ' + text::join(typed, " ")),
            testing::IsEmpty())
            << file;
    }
}

TEST(LineMode, LeavesAtEveryPrompt) {
    const std::vector<std::string> game{"Zoë", "1",      "b", "a",    "bc",    "ac",   "ba", "cb",   "ca",
                                        "ba",  "review", "1", "try",  "watch", "play", "",   "stop", "new",
                                        "",    "save",   "",  "open", "",      "name", "",   ""};
    for (auto end = game.begin(); end != game.end(); ++end) {
        std::vector<std::string> lines(game.begin(), end);
        EXPECT_THAT(screenOf(challenge(), lines), testing::ContainsRegex("\\^D\nGoodbye(, Zoë)?!\n$"));
        lines.emplace_back("quit");
        EXPECT_THAT(screenOf(challenge(), lines), testing::ContainsRegex("«quit»\nGoodbye(, Zoë)?!\n$"));
    }
}

TEST(LineMode, KeepsControlCharactersOffTheScreen) {
    const std::string screen =
        screenOf(challenge(), {std::string(65, 'x'), " \x1b[2JMary\a Ann\r", " 1 \r", "\x1b[A"});
    EXPECT_THAT(screen, HasSubstr("at most 64 characters"));
    EXPECT_THAT(screen, HasSubstr("Hanoi, [2JMary Ann!"));
    EXPECT_EQ(screen.find_first_of("\x1b\a\r"), std::string::npos);
}

TEST(LineMode, AsksOnlyWhatWasNotGiven) {
    const std::string screen =
        screenOf({Launch::Activity::challenge, hanoi::Setup::challenge(Level::three), "Zoë"}, {});
    EXPECT_THAT(screen, testing::StartsWith("Welcome to the Tower of Hanoi, Zoë!"));
    EXPECT_THAT(screen, HasSubstr("You have 31 moves."));
    EXPECT_THAT(screen, Not(HasSubstr("?")));
}

TEST(LineMode, FitsANarrowTerminal) {
    const std::string screen = screenOf(challenge(), {"", "3", "help", "ba", "ba"}, {.columns = 30});
    for (const std::string_view line : text::split(screen, '\n'))
        EXPECT_LE(text::width(line.substr(0, line.find(typedStart))), 30U) << line;
}

TEST(LineMode, NamesAWonGameInTheRecords) {
    const std::string screen = screenOf({}, {"new 1", "ac", "name Zoë", "records"});
    EXPECT_THAT(screen.substr(screen.find("«records»")), testing::ContainsRegex("1 disc.*Zoë.*Play again"));
}

TEST(LineMode, OffersTheRememberedName) {
    Terminal terminal;
    terminal.run({}, {"name Zoë"});
    EXPECT_THAT(terminal.run(challenge(), {""}),
                HasSubstr("(Enter for Zoë) «»\nWelcome to the Tower of Hanoi, Zoë!"));
}

TEST(LineMode, KeepsFinePunctuationForAConsoleThatHasIt) {
    EXPECT_THAT(screenOf({}, {"hint"}), HasSubstr("discs 1-2 gather"));
    EXPECT_THAT(screenOf({}, {"hint"}, {.unicode = true}), HasSubstr("discs 1–2 gather"));
}

TEST(LineMode, TakesOverFromAnyMoveOfSixtyFourDiscs) {
    const std::string screen = screenOf({}, {"new 64", "watch", "9,223,372,036,854,775,808", "stop", "code"});
    EXPECT_THAT(screen, HasSubstr("Disc 64 from A to C."));
    EXPECT_THAT(screen, HasSubstr("classic/3/C" + std::string(63, 'B') + '/' + std::string(64, 'C')));
}

TEST(LineMode, APipedWatchPlaysOnBeforeTheNextLineIsRead) {
    EXPECT_THAT(screenOf({}, {"watch", "play", "stop"}, {.piped = true}),
                HasSubstr("Move 7 of 7\nWatch (Enter closes it): «stop»"));
    EXPECT_THAT(screenOf({}, {"new 13", "watch", "play"}, {.columns = 40, .piped = true}),
                testing::EndsWith("Move 4,096 of 8,191\nWatch: ^D\nGoodbye!\n"));
}

TEST(LineMode, ALongSearchDelaysOnlyTheHint) {
    const std::string screen = screenOf({}, {"new cyclic/4/AAAAAAAAAA/DDDDDDDDDD", "hint"});
    EXPECT_THAT(screen, HasSubstr("Moves: 0\n"));
    EXPECT_THAT(screen, HasSubstr("Move disc 1 from A to B."));
}

TEST(LineMode, RefusesAGameThatDoesNotExistAndKeepsThisOne) {
    for (const char* wish : {"new chess", "new cyclic 65", "new pegs 7", "new cyclic 3 3", "new 0", "new a/b",
                             "new challenge 4", "open /no/such/file", "open cyclic/3/AX/CC", "restart now"})
        EXPECT_THAT(screenWithFiles({"ac", wish, "ab"}), HasSubstr("Moves: 2")) << wish;
}

std::string after(std::string_view typed, const std::string& screen) {
    return screen.substr(screen.rfind(std::string(typedStart).append(typed).append(typedEnd)));
}

TEST(LineMode, AsksWhetherANumberIsADiscOrAPeg) {
    const auto answering = [](const char* answer) {
        return screenOf(challenge(), {"", "1", "ba", "bc", "ac", "3 to a", answer});
    };
    EXPECT_THAT(answering(""), HasSubstr("«3 to a»\nDo you mean disc 3, or peg 3, which is C?"));
    EXPECT_THAT(answering(""), Not(HasSubstr("4 of 7")));
    for (const char* answer : {"disc", "Disc 3", "ba", "disc 3 to a"})
        EXPECT_THAT(after(answer, answering(answer)), HasSubstr("Disc 3 moved from B to A."));
    EXPECT_THAT(after("peg", answering("peg")), HasSubstr("Disc 1 moved from C to A."));
}

TEST(LineMode, PlaysSeveralMovesOfALineUpToARefusal) {
    EXPECT_THAT(screenOf({}, {"ac ab cb, ac; ba bc ac"}),
                testing::ContainsRegex("Moves: 4 .*a perfect game"));
    const std::string screen = screenOf({}, {"ac ac ab"});
    EXPECT_THAT(screen, testing::ContainsRegex("it is larger.*The rest of that line was not played"));
    EXPECT_THAT(screen, Not(HasSubstr("Moves: 2")));
}

TEST(LineMode, SuggestsTheCommandThatWasMistyped) {
    EXPECT_THAT(screenOf({}, {"udno"}), HasSubstr("Did you mean undo?"));
    EXPECT_THAT(screenOf({}, {"new 1", "ac", "reveiw"}), HasSubstr("Did you mean review?"));
}

TEST(LineMode, ClosingWatchReturnsToThePlayersBoard) {
    for (const auto& [move, leaving] : {std::pair("2", "close"), {"99", "close"}, {"99", "stop"}, {"99", ""}})
        EXPECT_THAT(after(leaving, screenOf({}, {"ac", "watch", move, leaving})),
                    testing::ContainsRegex("your own board.*Moves: 1 .*Your move"));
}

TEST(LineMode, AWinOutOfReachIsSaidAfterEveryMoveAndOnResuming) {
    Terminal terminal;
    const auto warned = testing::ContainsRegex("no longer win.*counts as help");
    EXPECT_THAT(after("bc", terminal.run(challenge(), {"", "1", "ba", "ac", "ca", "bc"})), warned);
    EXPECT_THAT(terminal.run({}, {}), warned);
}

TEST(LineMode, OnlyThePromptForAMoveTakesTime) {
    // The clock starts with the first move. The four commands and the last two lines take a second each.
    const std::string screen = screenOf({}, {"new 1", "ab", "new", "chess", "", "save", "", "open", "",
                                             "name", "Ada", std::string(ctrlZ), "b", "c", "records"});
    EXPECT_THAT(after("records", screen), testing::ContainsRegex("Ada +2 +0:06"));
}

TEST(LineMode, CtrlZLeavesTheDiscInTheHand) {
    EXPECT_THAT(screenOf({}, {"a", std::string(ctrlZ), "c"}), HasSubstr("Disc 1 moved from A to C."));
}

TEST(LineMode, OpensACodeOrAMoveList) {
    const test::Scratch scratch;
    const std::string file = scratch.path("list");
    ASSERT_TRUE(replaceFile(file, "A B\nA C\nB C\n"));
    EXPECT_THAT(screenWithFiles({"ac", "open " + file, "stop", "board"}),
                testing::ContainsRegex("Solved in 3 moves.*Review: «stop».*Moves: 1 "));
    ASSERT_TRUE(replaceFile(file, "cyclic/3/AAAA/CCCC\n"));
    EXPECT_THAT(screenWithFiles({"open " + file}), HasSubstr("minimum 59"));
    EXPECT_THAT(screenWithFiles({"open cyclic/3/AAAA/CCCC"}), HasSubstr("minimum 59"));
}

TEST(LineMode, EndsWithoutAGameUnlessOneIsChosen) {
    std::size_t logged = 0;
    Terminal terminal{.log = [&](const auto&...) -> Result<void> {
        ++logged;
        return {};
    }};
    terminal.run({.activity = Launch::Activity::learn}, {"ac", "help", "undo"});
    terminal.run({Launch::Activity::review, app::ListToReview{{Puzzle::standard(2)}}}, {"", "help", "close"});
    terminal.run(challenge(), {"Ada", "help"});
    EXPECT_EQ(logged, 0U);
    EXPECT_TRUE(terminal.memory.games.empty());
}

TEST(LineMode, SavesAndOpensAndAsksBeforeReplacing) {
    const test::Scratch scratch;
    const std::string file = scratch.path("my game.json");
    screenOf({}, {"ac", "ab", "save " + file, "undo", "save " + file, "no"});
    EXPECT_THAT(screenWithFiles({"open " + file}), HasSubstr("Moves: 2"));
    screenOf({}, {"ac", "save", file, "yes"});
    EXPECT_THAT(screenWithFiles({"open", file}), HasSubstr("Moves: 1"));
}

TEST(LineMode, ChartsAReviewOfAnyLengthInEightyColumns) {
    for (const auto& [discs, moves] : {std::pair{3U, 1U}, {3U, 77U}, {64U, 2000U}, {200U, 90U}}) {
        Replay replay{Puzzle::standard(discs)};
        for (std::size_t move = 0; move < moves; ++move)
            replay.moves.push_back({Disc::smallest, test::move(move % 2 == 0 ? "AB" : "BA")});
        const std::string screen = screenOf({Launch::Activity::review, app::ListToReview{replay}}, {});
        EXPECT_THAT(screen, testing::ContainsRegex(" \\+-*\\^"));
        EXPECT_THAT(screen, testing::EndsWith("Review: ^D\n"));
        for (const std::string_view line : text::split(screen, '\n'))
            ASSERT_LE(line.size(), 80U) << line;
    }
}

TEST(LineMode, SaysOnceThatTheLogFailedAndPlaysOn) {
    const std::string screen = Terminal{.log = openLog("/dev/full", {}).value()}.run({}, {"ac", "ab"});
    EXPECT_THAT(screen, HasSubstr("/dev/full"));
    EXPECT_EQ(screen.find("/dev/full"), screen.rfind("/dev/full"));
    EXPECT_THAT(screen, HasSubstr("Moves: 2"));
}

} // namespace
} // namespace hanoi
