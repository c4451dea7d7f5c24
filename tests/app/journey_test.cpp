#include "app/stages.hpp"
#include "using_app.hpp"

namespace hanoi::app {
namespace {

constexpr std::string_view sevenMoves = "AC AB CB AC BA BC AC";
constexpr std::string_view nineMoves = "AB BA AC AB CB AC BA BC AC";
constexpr std::string_view thirteenMoves = "AB BA AB BA AB BA AC AB CB AC BA BC AC";

class Quests : public UsingApp {
public:
    void solve() const {
        for (const Solver solver = Solver(play().game.puzzle()).tabled().value(); !play().result;)
            send(solver.bestMoves(play().position).front().move);
    }

    [[nodiscard]] Button offered() const {
        const Buttons buttons = play().result.value().buttons;
        EXPECT_EQ(std::ranges::count_if(buttons, &Button::primary), 1);
        return *std::ranges::find_if(buttons, &Button::primary);
    }

    [[nodiscard]] JourneyView map() const {
        send(Page::journey);
        return page<JourneyView>();
    }

    [[nodiscard]] DailyView calendar() const {
        send(Page::daily);
        return page<DailyView>();
    }

    void solveToday() const {
        send(calendar().buttons.front().command);
        solve();
    }
};

TEST_F(Quests, TheDefaultButtonLeadsThroughEveryStageToTheDailyPuzzle) {
    send(map().next.command);
    for (const Stage& stage : stages()) {
        ASSERT_EQ(play().game.puzzle(), stage.puzzle);
        EXPECT_EQ(play().message.detail, stage.idea.english);
        solve();
        EXPECT_EQ(play().result->stars, 3U);
        send(offered().command);
    }
    EXPECT_EQ(app->link(), "daily");
    EXPECT_THAT(map().message.whole(), HasSubstr("every star"));
}

TEST_F(Quests, TheMapHasTheBestStarsOfAnyGameOfAStageAndSuggestsTheNext) {
    move(nineMoves);
    send(Action::restart);
    move(thirteenMoves);
    relaunch();
    EXPECT_EQ(map().lands.at(0).stages.at(3).stars, 2U);
    EXPECT_TRUE(map().lands.at(0).stages.at(0).play.chosen);
    send(FollowLink{"journey/19"});
    solve();
    relaunch({.activity = Launch::Activity::journey});
    EXPECT_EQ(page<JourneyView>().next.label, "Play stage 20");
    EXPECT_THAT(page<JourneyView>().message.headline, testing::StartsWith("5 of "));
}

TEST_F(Quests, TwoProcessesBothKeepTheirStars) {
    App other(system.ports(), Controls::pointer);
    other.launch({.quest = OpenStage{0}});
    send(OpenStage{1});
    other.send(test::move("AC"));
    solve();
    EXPECT_THAT(map().message.headline, testing::StartsWith("6 of "));
}

TEST_F(Quests, AnUnfinishedStageGoesOnAsAStageAndLosesNoOtherGame) {
    move("AC AB");
    relaunch({.quest = OpenStage{4}});
    move("AB");
    for (const Launch& launch : {Launch{}, Launch{.quest = OpenStage{4}}}) {
        relaunch(launch);
        EXPECT_EQ(position(), "AAAB");
        EXPECT_EQ(app->link(), "journey/5");
    }
    send(Action::undo, Action::undo);
    EXPECT_EQ(position(), "ABC");
    send(Start{gameOf("classic/3/AAAA/CCCC")});
    EXPECT_FALSE(play().quest);
}

TEST_F(Quests, LinksToNoStageAndNoDayAreRefused) {
    for (const char* link : {"journey/0", "journey/99", "journey/x", "daily/2025-02-29", "daily/0000-01-01",
                             "daily/2025-1-1", "daily/soon"}) {
        send(FollowLink{link});
        EXPECT_EQ(play().message.tone, words::Tone::warning) << link;
    }
}

TEST_F(Quests, TheStarsAreShownBeforehandAndCloseAsMovesAreMade) {
    EXPECT_EQ(play().starRule, "Three stars for 7 moves, two for up to 11, one for more or with help.");
    move("AB BA AB BA AB BA AB BA");
    EXPECT_FALSE(play().starGoals.at(0).open);
    EXPECT_TRUE(play().starGoals.at(1).open);
    send(Action::hint);
    EXPECT_FALSE(play().starGoals.at(1).open);
}

TEST_F(Quests, AfterHelpTheSamePuzzleIsNext) {
    send(Action::hint);
    move(sevenMoves);
    EXPECT_EQ(play().result->stars, 1U);
    send(offered().command);
    EXPECT_EQ(position(), "AAA");
    EXPECT_FALSE(play().game.assisted);
}

TEST_F(Quests, AfterTheLastLevelComesTheJourney) {
    send(Start{hanoi::Setup::challenge(Level::three)});
    solve();
    send(offered().command);
    EXPECT_EQ(app->link(), "journey");
}

TEST_F(Quests, TwoPoorTriesLeadToTheLessonAndBack) {
    send(OpenStage{3});
    move(thirteenMoves);
    send(offered().command);
    move(thirteenMoves);
    send(offered().command);
    EXPECT_EQ(app->link(), "learn/secret/block");
    send(Page::play);
    EXPECT_EQ(offered().label, "Try again");
}

TEST_F(Quests, GivingUpTwiceSuggestsTheLessonToo) {
    for (int tries = 0; tries < 2; ++tries) {
        EXPECT_FALSE(play().lesson);
        move("AB BA AB BA AB BA AB");
        send(Action::restart);
    }
    EXPECT_THAT(said(), HasSubstr("Let's cheat"));
    send(play().buttons.at(1).command);
    EXPECT_EQ(app->link(), "learn/secret/block");
}

TEST_F(Quests, ANewcomerIsShownTheFirstDragUntilAGameIsWon) {
    EXPECT_EQ(play().firstDrag, test::move("AC"));
    move("AC");
    EXPECT_TRUE(play().newcomer && !play().firstDrag);
    solve();
    relaunch();
    EXPECT_FALSE(play().newcomer || play().firstDrag);
}

TEST_F(Quests, TheStreakCountsDaysInARowAndLastsThroughTheNextDay) {
    solveToday();
    system.clock.pass(24h); // into June
    EXPECT_EQ(calendar().message.headline, "1 day in a row");
    solveToday();
    EXPECT_EQ(play().result->streak, "2 days in a row");
    send(Page::daily);
    system.clock.pass(48h);
    send();
    EXPECT_EQ(page<DailyView>().message.headline, "Start a streak today");
}

TEST_F(Quests, ADayThatIsMadeUpHasStarsButMakesNoStreak) {
    send(calendar().days.at(29).play.command);
    solve();
    const DailyView may = calendar();
    EXPECT_EQ(may.blanks, 2U);
    EXPECT_EQ(may.days.at(29).stars, 3U);
    EXPECT_FALSE(may.days.at(29).onTheDay || may.month.more.enabled);
    send(may.month.less.command);
    EXPECT_EQ(page<DailyView>().month.label, "April 2024");
    EXPECT_EQ(page<DailyView>().days.size(), 30U);
}

TEST_F(Quests, WhatIsSharedOfADayHasNoMove) {
    solveToday();
    EXPECT_EQ(reply(offered().command).request.value().text,
              "Tower of Hanoi · 31 May 2024\n★★★ " + std::to_string(play().game.moves) + " moves · 0:00");
    EXPECT_EQ(app->link(true), "daily/2024-05-31");
}

TEST_F(Quests, RecordsShowVariantsTheJourneyAndImprovement) {
    send(Start{gameOf("cyclic/3/A/C")});
    solve();
    for (const std::string_view moves : {thirteenMoves, sevenMoves, nineMoves}) {
        send(OpenStage{3});
        move(moves);
        system.clock.pass(1h);
    }
    send(Page::records);
    const auto records = page<RecordsView>();
    EXPECT_THAT(records.puzzles.at(0).trend, testing::ElementsAre(13, 7, 9));
    EXPECT_THAT(records.puzzles.at(0).progress, HasSubstr("13 moves at first, 9 moves last time"));
    EXPECT_THAT(records.quests.at(0).detail, testing::StartsWith("3 of "));
    EXPECT_EQ(records.variants.at(1).play.detail, "1 puzzle won");
    EXPECT_EQ(records.variants.at(1).stars, 3U);
}

} // namespace
} // namespace hanoi::app
