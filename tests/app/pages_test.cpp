#include "using_app.hpp"

namespace hanoi::app {
namespace {

using Pages = UsingApp;

TEST_F(Pages, AReviewGoesFromSlipToSlipAndPlaysOn) {
    move("AC AB CA AB AC BA BC AB BC");
    send(Action::review);
    std::vector<std::size_t> visited;
    for (int step = 0; step < 4; ++step, send(Steer::nextSlip))
        visited.push_back(page<ReviewView>().moves);
    EXPECT_THAT(visited, testing::ElementsAre(2, 7, 9, 2));
    send(Seek{2});
    EXPECT_EQ(page<ReviewView>().message.detail, "Better: disc 1 from C to B.");
    send(TakeOver{});
    EXPECT_EQ(position(), "ABC");
    EXPECT_TRUE(play().game.assisted);
}

TEST_F(Pages, TryingALostChallengeAgainStopsShortOfTheEnd) {
    send(ChooseKind{Kind::challenge});
    move("BA AB BA AB BA AB BA");
    send(Action::review);
    send(Steer::toEnd, TakeOver{});
    EXPECT_EQ(play().game.moves, 6U);
    EXPECT_EQ(play().game.setup.level(), Level::one);
}

TEST_F(Pages, TheLessonAndAReviewLeaveThePlayersGameAlone) {
    app.reset();
    system.memory = {};
    relaunch({.activity = Launch::Activity::learn});
    move("AC");
    relaunch({.opened = ListToReview{{Puzzle::standard(2)}}});
    EXPECT_TRUE(system.memory.games.empty());
    send(Close{});
    EXPECT_EQ(position(), "AAA");
}

TEST_F(Pages, APresentersButtonReachesTheEndOfTheLesson) {
    send(Page::learn);
    for (int presses = 0; presses < 1000 && !page<LessonView>().course.atEnd(); ++presses)
        app->send(Turn::present);
    send(page<LessonView>().next.command);
    EXPECT_EQ(position(), "AAA");
}

TEST_F(Pages, APresentersOtherButtonHidesEachAnswerBeforeItLeavesTheStep) {
    send(FollowLink{"learn/secret/roles-first"}, Turn::present, Turn::present);
    for (const std::size_t done : {1U, 0U}) {
        send(Turn::retract);
        EXPECT_EQ(page<LessonView>().course.exercise().step().id, "secret/roles-first");
        EXPECT_EQ(page<LessonView>().course.exercise().tasksDone(), done);
    }
    send(Turn::retract, Steer::forward, Turn::retract);
    EXPECT_EQ(page<LessonView>().course.exercise().step().id, "secret/unfold");
    EXPECT_EQ(page<LessonView>().stage.value().moves, 0U);
    send(FollowLink{"learn/code/function"}, Turn::present, Turn::retract);
    EXPECT_EQ(page<LessonView>().course.exercise().step().id, "code/function");
}

TEST_F(Pages, GoingOnNeverSkipsATask) {
    send(Page::learn, Turn::goOn);
    EXPECT_TRUE(page<LessonView>().course.atStart());
    EXPECT_TRUE(page<LessonView>().remark);
}

TEST_F(Pages, TwoLessonsJoinTheirProgress) {
    App other(system.ports(), Controls::typed);
    other.launch({.chapter = 1});
    send(OpenStep{0}, Turn::present);
    other.send(Turn::next);
    relaunch({.activity = Launch::Activity::learn});
    const lesson::Course course = page<LessonView>().course;
    EXPECT_EQ(course.chapterIndex(), 1U);
    EXPECT_TRUE(course.finished(lesson::chapters().front().steps.front()));
}

TEST_F(Pages, TheRecordsShowStarsUndosAndANameGivenAfterTheWin) {
    send(Start{gameOf("classic/3/A/C")}, test::move("AB"), Action::undo, test::move("AC"), Page::records,
         Rename{" Zoë "});
    const auto records = page<RecordsView>();
    EXPECT_EQ(records.towers.front().stars, 3U);
    EXPECT_THAT(records.puzzles.at(0).rows.at(0).cells,
                testing::ElementsAre("Zoë", "Perfect", "1 move", "1 undo", "0:00", "31 May 2024"));
    send(Rename{std::string(65, 'x')});
    EXPECT_EQ(page<RecordsView>().message.tone, words::Tone::warning);
    EXPECT_EQ(app->view().name, "Zoë");
}

TEST_F(Pages, TheRecordsAreIntroducedAloud) {
    EXPECT_THAT(reply(Page::records).spoken, HasSubstr("earn its three stars"));
}

TEST_F(Pages, SettingsAreRemembered) {
    send(app->view().settings.themes.back().command);
    send(app->view().settings.motion.command);
    send(app->view().settings.textSizes.front().command);
    send(app->view().settings.mute.command);
    relaunch();
    EXPECT_EQ(app->view().settings.values, (Settings{ThemeChoice::dark, true, 125, true}));
}

} // namespace
} // namespace hanoi::app
