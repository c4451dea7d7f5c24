#include "fullscreen/full_screen.hpp"

#include <gmock/gmock.h>

#include "fullscreen/play_screen.hpp"
#include "lesson/course.hpp"
#include "native/thread_jobs.hpp"
#include "notation/positions.hpp"
#include "notation/puzzles.hpp"
#include "scripted_screen.hpp"
#include "support/fake_ports.hpp"
#include "support/scratch.hpp"
#include "support/values.hpp"

namespace hanoi::fullscreen {
namespace {

using app::Launch;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using Deeds = std::vector<Deed>;

constexpr Display colourful{.depth = Depth::rich, .unicode = true};

Input mouse(Input::Kind kind, int x, int y = 10) {
    return {kind, Key::none, {x, y}};
}

Launch playing(std::string_view code) {
    return {.opened = Setup::freePlay(test::puzzle(code)).value()};
}

class FullScreen : public testing::Test {
protected:
    FullScreen() { setReducedMotion(true); }

    void setReducedMotion(bool reduced) {
        restart();
        app->send(app::Settings{.reducedMotion = reduced});
    }

    void restart() {
        app.emplace(app::Ports{clock, jobs, std::make_unique<test::FakeStore>(memory)}, app::Controls::keys);
    }

    /// The last picture.
    std::string after(const Deeds& deeds, const Launch& launch = playing("classic/3/AAA/CCC"),
                      Display display = {}) {
        restart();
        screen.emplace(deeds, display);
        run(launch, *app, *screen, display.unicode ? Style::unicode() : Style::ascii());
        return screen->pictures.back();
    }

    [[nodiscard]] Snapshot game() const { return std::get<app::PlayView>(app->view().page).game; }
    [[nodiscard]] std::string position() const { return toText(game().position); }

    test::FakeClock clock;
    ThreadJobs jobs;
    test::Memory memory;
    std::optional<ScriptedScreen> screen;
    std::optional<app::App> app;
};

TEST_F(FullScreen, LettersDigitsArrowsAndTheMouseMakeTheSameMoves) {
    using enum Input::Kind;
    for (const Deeds& deeds :
         {Deeds{"aCab"}, Deeds{"1312"}, Deeds{"аСＡВ"},
          Deeds{" ", Key::left, Key::enter, Key::right, Key::up, Key::right, Key::down},
          Deeds{mouse(press, 14), mouse(release, 14), mouse(press, 66), mouse(release, 66), mouse(press, 14),
                mouse(drag, 30), mouse(release, 40)}}) {
        EXPECT_THAT(after(deeds), HasSubstr("Disc 2 moved from A to B."));
        EXPECT_EQ(position(), "ABC");
    }
}

TEST_F(FullScreen, ADragTakesOverFromWatch) {
    using enum Input::Kind;
    after({"w", Key::home, mouse(press, 14), mouse(drag, 30), mouse(release, 40)});
    EXPECT_EQ(position(), "AAB");
}

TEST_F(FullScreen, ARefusalIsExplainedAndEscapePutsTheDiscBack) {
    EXPECT_THAT(after({"acac"}), AllOf(HasSubstr("it is larger"), HasSubstr("Moves: 1 ")));
    EXPECT_THAT(after({"a", Key::escape}), HasSubstr("Disc 1 is back on A."));
    EXPECT_THAT(after({"d"}), HasSubstr("There is no peg D"));
    EXPECT_THAT(after({"af"}), HasSubstr("There is no peg F"));
}

TEST_F(FullScreen, TheKeysAlongTheBottomCanBeClicked) {
    const std::string picture = after({});
    const auto x = picture.find("Hint") - picture.rfind('\n', picture.size() - 2) - 1;
    EXPECT_THAT(after({mouse(Input::Kind::press, static_cast<int>(x), 23)}),
                AllOf(HasSubstr("Disc 3 has to reach C"), HasSubstr("discs 1-2 here")));
}

TEST_F(FullScreen, AWinIsRecordedAndLeadsToOneMoreDisc) {
    EXPECT_THAT(after({"iZoë\n", "acabcbacbabcac"}, playing("classic/3/AAA/CCC"), colourful),
                HasSubstr("Congratulations, Zoë: a perfect game!"));
    EXPECT_THAT(after({"t"}), ContainsRegex("Classic, 3 discs.*Zo\\? +7"));
    EXPECT_THAT(after({"ac\n"}, playing("classic/3/A/C")), HasSubstr("Classic - 2 discs"));
}

TEST_F(FullScreen, PlusAndMinusChangeTheSize) {
    EXPECT_THAT(after({"++-"}), HasSubstr("4 discs"));
    EXPECT_THAT(after({"ac+"}), AllOf(HasSubstr("4 discs"), HasSubstr("Undo brings back")));
}

TEST_F(FullScreen, APasteIsOpened) {
    const auto paste = [](const char* text) { return Input{.kind = Input::Kind::paste, .text = text}; };
    EXPECT_THAT(after({paste("cyclic/3/AAAA/CCCC\r")}), HasSubstr("minimum 59"));
    EXPECT_THAT(after({paste("A B\rA C\rB C\r")}), HasSubstr("Solved in 3 moves"));
    EXPECT_THAT(after({"ac", paste("hello there")}), AllOf(HasSubstr("as it was"), HasSubstr("Moves: 1 ")));
}

TEST_F(FullScreen, DiscsJumpWithReducedMotionAndAStillBoardSleeps) {
    after({"ac"});
    const auto foot = [](const std::string& picture) { return picture.substr(picture.find("3=")); };
    EXPECT_THAT(foot(screen->pictures.back()), ContainsRegex("=1="));
    setReducedMotion(false);
    after({});
    EXPECT_EQ(screen->lastWait, std::nullopt);
}

TEST_F(FullScreen, WatchStepsJumpsAndHandsOver) {
    EXPECT_THAT(after({"w ", Key::home, Key::right, Key::right, Key::left}), HasSubstr("Move 1 of 7"));
    EXPECT_THAT(after({"wg3\n", Key::enter}), HasSubstr("Your turn."));
    EXPECT_EQ(position(), "ABB");
    EXPECT_THAT(after({"w", mouse(Input::Kind::press, 75, 1), Key::left, Key::enter, "ac"}),
                HasSubstr("You won in 7 moves"));
    EXPECT_TRUE(game().assisted);
}

TEST_F(FullScreen, ClosingWatchReturnsToThePlayersBoard) {
    for (const Deeds& deeds : {Deeds{"acw ", Key::right, Key::escape}, Deeds{"acw ", Key::right, "uw"},
                               Deeds{"acw", Key::end, Key::escape}, Deeds{"acw", Key::end, Key::enter},
                               Deeds{"acw", Key::end, "c"}}) {
        EXPECT_THAT(after(deeds), HasSubstr("your own board"));
        EXPECT_EQ(position(), "AAC");
        EXPECT_FALSE(game().held);
    }
}

TEST_F(FullScreen, SaysForAsLongAsItIsTrueThatTheWinIsOutOfReach) {
    const Launch challenge{.opened = hanoi::Setup::challenge(Level::one)};
    EXPECT_THAT(after({"baac", "b", Key::escape}, challenge), ContainsRegex("no longer win.*counts as help"));
    EXPECT_THAT(after({"baac", "u"}, challenge), Not(HasSubstr("no longer win")));
}

TEST_F(FullScreen, EveryKindOfGameCanBeChosen) {
    for (const Kind kind : kinds) {
        after({"n", std::to_string(static_cast<int>(kind) + 1)});
        EXPECT_EQ(kindOf(game().setup), kind);
    }
    after({"n", Key::up, Key::up, Key::up, Key::right, Key::tab, Key::enter});
    EXPECT_EQ(toCode(game().puzzle()), "classic/5/AAAA/EEEE");
    after({"n", Key::down, Key::right, Key::enter});
    EXPECT_EQ(game().setup.level(), Level::two);
    after({"n\t\t\t\t\n"});
    EXPECT_EQ(toCode(game().puzzle()), "classic/3/AAA/CCC");
    EXPECT_THAT(after({"n7", "chess\n", "cyclic/3/AAA/CBC\n"}),
                AllOf(HasSubstr("goal: 3 1"), HasSubstr("--> A")));
}

TEST_F(FullScreen, AChallengeAsksOnlyWhatWasNotGiven) {
    EXPECT_THAT(after({"Adx", Key::backspace, "a\n2"}, {Launch::Activity::challenge}), HasSubstr("0 of 15"));
    EXPECT_EQ(app->view().name, "Ada");
    EXPECT_THAT(
        after({"baabbaabbaabba"}, {Launch::Activity::challenge, hanoi::Setup::challenge(Level::one), "Ada"}),
        HasSubstr("Game over"));
}

TEST_F(FullScreen, AGameIsSavedOpenedAndContinued) {
    const test::Scratch folder;
    const std::string file = folder.path("game.json");
    EXPECT_THAT(after({"acs", file + '\n'}), HasSubstr("The game is saved"));
    EXPECT_THAT(after({"o", file + "x\n"}), HasSubstr("No such file"));
    EXPECT_THAT(after({"o", file + '\n', "ab"}), HasSubstr("Moves: 2 "));
    EXPECT_THAT(after({}, {}), HasSubstr("Your game goes on"));
    EXPECT_EQ(position(), "ABC");
}

TEST_F(FullScreen, AReviewLeadsBackIntoTheGame) {
    EXPECT_THAT(after({"abbcv"}, playing("classic/3/A/C")), HasSubstr("One move was wasted"));
    EXPECT_THAT(after({"abbcv", Key::right, Key::tab, "ac"}, playing("classic/3/A/C")),
                HasSubstr("won in 1 move"));
    const Replay replay{Puzzle::standard(1), {{Disc::smallest, test::move("AC")}}};
    const Launch review{Launch::Activity::review, app::ListToReview{replay, "Read as pairs."}};
    EXPECT_THAT(after({Key::escape, "x"}, review),
                AllOf(HasSubstr("A perfect game"), HasSubstr("Read as pairs.")));
    EXPECT_FALSE(screen->finished());
}

TEST_F(FullScreen, TheClockStopsWhileTheBoardIsAway) {
    for (const char* opening : {"?", "m", "n", "n7", "s", "o", "p", "t", "i", "l", "wg"}) {
        restart();
        screen.emplace(Deeds{"ac", opening}, Display());
        screen->watcher = [&] { clock.pass(screen->finished() ? std::chrono::minutes(1) : Duration()); };
        run(playing("classic/3/AAA/CCC"), *app, *screen, Style::ascii());
        app->send(app::Page::play);
        EXPECT_EQ(game().time, Duration()) << opening;
    }
}

TEST_F(FullScreen, TheClockStopsDuringCtrlZ) {
    screen.emplace(Deeds{"ac", Input{Input::Kind::suspend}}, Display());
    std::vector<bool> running;
    screen->watcher = [&] { running.push_back(game().clockRunning); };
    run({}, *app, *screen, Style::ascii());
    EXPECT_THAT(running, testing::ElementsAre(false, true, true, /*suspended*/ false, true));
}

TEST_F(FullScreen, EveryStepOfTheLessonFitsTheScreen) {
    for (const lesson::Chapter& chapter : lesson::chapters())
        for (const lesson::Step& step : chapter.steps) {
            memory.settings[std::string(lesson::Course::setting)] = step.id;
            EXPECT_THAT(after({}, {Launch::Activity::learn}, colourful),
                        AllOf(HasSubstr(step.title), Not(HasSubstr("Scroll"))));
            if (screen->pictures.back().find("Press Enter to go on") != std::string::npos) {
                EXPECT_TRUE(!step.stage || screen->pictures.back().find("┃") != std::string::npos)
                    << step.id << " has no pegs under its words";
                EXPECT_THAT(after({"\n"}, {Launch::Activity::learn}, colourful), Not(HasSubstr("Scroll")));
            }
        }
}

TEST_F(FullScreen, TheLessonKeepsItsTaskInViewAndItsProgress) {
    const std::string task = lesson::toPlainText(lesson::chapters().at(2).steps.front().tasks.front().prompt);
    EXPECT_THAT(after({"ab\n"}, {.activity = Launch::Activity::learn, .chapter = 2}), HasSubstr(task));
    after({Key::tab}, {Launch::Activity::learn});
    EXPECT_THAT(after({"l"}), HasSubstr("step 2 of"));
}

TEST_F(FullScreen, ATerminalThatIsTooSmallSaysSoAndTakesNoMoves) {
    const Display tiny{30, 8};
    EXPECT_THAT(after({tiny, "ac"}), HasSubstr("too small"));
    EXPECT_THAT(after({tiny, "ac", Display{40, 12}}), AllOf(HasSubstr("Moves: 0 "), HasSubstr("Q Quit")));
    after({tiny, "qx"});
    EXPECT_FALSE(screen->finished());
}

TEST_F(FullScreen, ATowerThatIsTooLargeIsListedWithTheSizeThatDrawsIt) {
    const Launch twenty{.opened = hanoi::Setup::freePlay(Puzzle::standard(20)).value()};
    EXPECT_THAT(after({"ac"}, twenty), AllOf(HasSubstr("71 by 30"), HasSubstr("C goal | 1")));
    EXPECT_THAT(after({}, twenty, {71, 30}), Not(HasSubstr("too small")));
    EXPECT_THAT(after({}, twenty, {70, 30}), HasSubstr("too small"));
    EXPECT_THAT(after({}, twenty, {71, 29}), HasSubstr("too small"));
}

TEST_F(FullScreen, AnyInputOnAnyScreenIsSurvived) {
    Random random(1);
    Deeds deeds;
    const auto upTo = [&](int most) {
        return static_cast<int>(random.below(static_cast<std::uint64_t>(most)));
    };
    for (int deed = 0; deed < 1500; ++deed) {
        constexpr std::string_view keys = "abcabcdhhwuyrvnmltpg?+- \n\t\x1b\x1b\x7f\xc3"
                                          "1234";
        const int choice = upTo(20);
        if (choice == 0)
            deeds.emplace_back(
                Display{40 + upTo(60), 12 + upTo(20), static_cast<Depth>(upTo(3)), upTo(2) == 0});
        else if (choice < 4)
            deeds.emplace_back(mouse(static_cast<Input::Kind>(choice + 2), upTo(90), upTo(11)));
        else if (choice < 8)
            deeds.emplace_back(static_cast<Key>(static_cast<int>(Key::up) + upTo(8)));
        else
            deeds.emplace_back(keyOf(keys[random.below(keys.size())]));
    }
    setReducedMotion(false);
    after(deeds, {}, colourful);
    EXPECT_TRUE(screen->finished());
}

TEST(BoardShape, EightyByTwentyFourDrawsWhatTheManualSays) {
    for (const auto& [pegs, discs] : {std::pair{3U, 14U}, {4U, 14U}, {5U, 12U}, {6U, 10U}}) {
        const Rules rules(RuleSet::classic, pegs);
        EXPECT_TRUE(shapeOn(colourful, Puzzle::standard(discs, rules), Style::unicode())) << pegs;
        EXPECT_FALSE(shapeOn(colourful, Puzzle::standard(discs + 1, rules), Style::unicode())) << pegs;
    }
}

TEST(BoardShape, DiscsGrowWithTheirNumberAndStayInTheirColumnAndTheRoom) {
    for (const Area room : {Area{1, 2, 38, 6}, Area{1, 2, 78, 16}, Area{1, 2, 131, 35}, Area{1, 2, 300, 80}})
        for (std::size_t pegs = 3; pegs <= limits::playablePegs; ++pegs)
            for (std::size_t discs = 1; const auto shape = BoardShape::fit(room, pegs, discs, true);
                 ++discs) {
                const Area column = shape->column(Peg::b);
                int narrower = 0;
                for (std::size_t number = 1; number <= discs; ++number) {
                    const Area disc =
                        shape->disc(discNumbered(number), scene::spotOn(Peg::b, scene::clearHeight(discs)));
                    ASSERT_GT(disc.width, std::exchange(narrower, disc.width));
                    ASSERT_TRUE(column.contains({disc.x, disc.y / 2}))
                        << pegs << " pegs, " << discs << " discs";
                    ASSERT_LE(disc.y + disc.height, shape->pole(Peg::b).y);
                }
                ASSERT_TRUE(room.contains({column.x, column.y}));
                ASSERT_TRUE(room.contains(shape->label(pegAt(pegs - 1))));
                const scene::Layout layout({800, 450}, pegs, discs);
                for (const Place corner : {Place{column.x, 1}, Place{column.x + column.width - 1, 99}})
                    ASSERT_EQ(layout.pegUnder(shape->pointIn(layout, corner)), Peg::b);
            }
}

} // namespace
} // namespace hanoi::fullscreen
