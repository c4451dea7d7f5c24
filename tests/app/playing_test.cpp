#include "using_app.hpp"

namespace hanoi::app {
namespace {

using Playing = UsingApp;

TEST_F(Playing, TheClockStopsWheneverTheBoardIsOutOfSight) {
    move("AC");
    const std::vector<std::pair<Command, Command>> absences{
        {Action::newGame, Close{}},
        {Action::help, Close{}},
        {Action::records, Close{}},
        {Page::learn, Page::play},
        {Open{.text = "A B"}, Close{}},
        {Cover{Cover::By::menu, true}, Cover{Cover::By::menu, false}},
        {Cover{Cover::By::hiding, true}, Cover{Cover::By::hiding, false}}};
    Duration played{};
    for (const auto& [leave, comeBack] : absences) {
        send(leave);
        system.clock.pass(1h);
        send(comeBack);
        system.clock.pass(1300ms);
        EXPECT_EQ(play().game.time, played += 1300ms) << leave.index();
        EXPECT_EQ(app->nextWake(), 1s - played % 1s);
    }
}

TEST_F(Playing, AWholeMoveTellsOnlyWhereItEnds) {
    EXPECT_THAT(reply(test::move("BC")).events,
                testing::ElementsAre(testing::VariantWith<event::Refused>(testing::_)));
    EXPECT_THAT(reply(test::move("AC")).events,
                testing::ElementsAre(testing::VariantWith<event::Moved>(testing::_)));
    EXPECT_TRUE(app->view().button(Action::undo).enabled);
    EXPECT_FALSE(app->view().button(Action::redo).enabled);
}

TEST_F(Playing, WakesForNothingWhileNothingMoves) {
    EXPECT_EQ(app->nextWake(), std::nullopt);
}

TEST_F(Playing, WatchPlaysAtItsPaceAndPausesOutOfSight) {
    send(Action::watch);
    for (const char* next : {"AAC", "ABC"}) {
        system.clock.pass(app->nextWake().value());
        app->advance();
        EXPECT_EQ(position(), next);
    }
    EXPECT_EQ(play().scores.front().value, "2");
    send(Action::help, Close{});
    EXPECT_FALSE(play().watch.value().watch.playing());
}

TEST_F(Playing, ClosingWatchReturnsToThePlayersBoard) {
    move("AC");
    for (const Command& leaving :
         std::vector<Command>{Close{}, Action::watch, TakeOver{}, intent::Pick{Peg::c}}) {
        send(Action::watch, Steer::toEnd, Action::undo);
        EXPECT_FALSE(play().buttons.front().enabled);
        send(leaving);
        EXPECT_EQ(position(), "AAC");
        EXPECT_FALSE(play().game.held);
        EXPECT_THAT(said(), HasSubstr("your own board"));
    }
}

TEST_F(Playing, TakingOverMakesTheMovesOrStartsAfreshAfterALongJump) {
    const std::vector<std::pair<Count, std::size_t>> jumps{
        {0, 0}, {4096, 4096}, {4097, 0}, {Count::powerOfTwo(64) - 2, 0}};
    for (const auto& [jump, moves] : jumps) {
        send(Start{hanoi::Setup::freePlay(Puzzle::standard(64)).value()}, Action::watch, Seek{jump});
        const std::string shown = position();
        send(TakeOver{});
        EXPECT_EQ(toText(play().game.position), shown);
        EXPECT_EQ(play().game.moves, moves);
        EXPECT_TRUE(play().game.assisted);
    }
}

TEST_F(Playing, ADiscLiftedFromWatchTakesOver) {
    send(Action::watch, Seek{2});
    move("CA");
    EXPECT_EQ(position(), "ABA");
    EXPECT_EQ(play().game.moves, 3U);
}

TEST_F(Playing, UndoBringsBackAGameHoweverItWasReplaced) {
    const std::vector<std::vector<Command>> slips{{play().size.more.command},
                                                  {Action::restart},
                                                  {ChooseKind{Kind::scrambled}, ChooseKind{Kind::challenge}},
                                                  {Open{.text = "cyclic/3/AA/CC"}},
                                                  {Open{.text = "A C\nA B"}, Steer::toStart, TakeOver{}},
                                                  {Action::watch, Seek{5000}, TakeOver{}}};
    for (const auto& slip : slips) {
        send(Start{hanoi::Setup::freePlay(Puzzle::standard(14)).value()});
        move("AB AC");
        for (const Command& command : slip)
            send(command);
        EXPECT_THAT(said(), HasSubstr("Undo brings back your unfinished game of 2 moves."));
        relaunch();
        if (play().game.moves == 0) // an untouched challenge is not what goes on
            send(Action::undo);
        EXPECT_EQ(position(), std::string(12, 'A') + "CB");
    }
}

TEST_F(Playing, AWinOutOfReachStaysInViewAlsoAfterResuming) {
    send(Start{gameOf("classic/3/AAAAA/CCCCC")}, ChooseKind{Kind::challenge});
    EXPECT_EQ(play().game.setup.level(), Level::one);
    move("BA AC BA");
    relaunch();
    EXPECT_THAT(play().rule.headline, testing::ContainsRegex("no longer win.*counts as help"));
    send(Action::undo, Action::undo);
    EXPECT_EQ(play().rule.tone, words::Tone::plain);
}

TEST_F(Playing, AHintThatNeedsASearchComesWhenItIsDone) {
    system.jobs.setPrompt(false);
    send(Start{gameOf("classic/4/ABC/DDD")}, Action::hint);
    EXPECT_THAT(said(), HasSubstr("Thinking"));
    EXPECT_TRUE(std::holds_alternative<event::Hinted>(app->await(JobKind::table).events.at(0)));
    send(Action::restart, Action::hint);
    EXPECT_TRUE(play().game.hint);
}

TEST_F(Playing, AWinIsCalledPerfectOnceTheSearchShowsIt) {
    system.jobs.setPrompt(false);
    send(Start{gameOf("cyclic/4/AB/AC")});
    move("BC");
    EXPECT_THAT(said(), testing::Not(HasSubstr("perfect")));
    app->await(JobKind::table);
    EXPECT_THAT(said(), HasSubstr("perfect"));
}

TEST_F(Playing, TheSheetKeepsItsSizeAcrossTheChallenge) {
    send(Start{gameOf("classic/3/AAAAAA/CCCCCC")}, Action::newGame, ChooseKind{Kind::challenge},
         ChooseKind{Kind::cyclic});
    EXPECT_EQ(std::get<NewGameView>(app->view().sheet).code, "cyclic/3/AAAAAA/CCCCCC");
}

TEST_F(Playing, AWinOffersOneMoreDisc) {
    move("AC AB CB AC BA BC AC");
    const ResultView result = play().result.value();
    EXPECT_EQ(result.stars, 3U);
    send(result.buttons.front().command);
    EXPECT_EQ(position(), "AAAA");
}

TEST_F(Playing, AFullStoreIsToldOnceAndPlayGoesOn) {
    system.memory.full = true;
    EXPECT_EQ(reply(test::move("AC")).remarks.size(), 1U);
    EXPECT_THAT(said(), HasSubstr("cannot be saved"));
    EXPECT_THAT(reply(test::move("AB")).remarks, testing::IsEmpty());
    EXPECT_EQ(position(), "ABC");
}

TEST_F(Playing, OpenTakesASavedGameACodeOrAList) {
    move("AC AB");
    const std::string saved = reply(Action::save).request.value().text;
    send(Open{.text = " cyclic/3/AA/CC\r\n"});
    EXPECT_EQ(reply(Action::code).request.value().text, "cyclic/3/AA/CC");
    send(Open{.text = saved});
    EXPECT_EQ(position(), "ABC");
    for (const std::string& bad :
         {saved.substr(0, 60), std::string("classic/3/AX/CC"), std::string("hello")}) {
        send(Open{"game.json", bad});
        EXPECT_THAT(said(), testing::ContainsRegex("game.json.*Your game is as it was"));
        EXPECT_EQ(position(), "ABC");
    }
    send(Open{.text = "A C\nA C"});
    EXPECT_THAT(page<ReviewView>().summary.headline, HasSubstr("Move 2 breaks the rules"));
}

TEST_F(Playing, TheSheetProposesAGameAndRefusesAWrongCode) {
    const auto sheet = [this] { return std::get<NewGameView>(app->view().sheet); };
    send(Action::newGame, ChooseKind{Kind::morePegs});
    send(sheet().pegs.more.command);
    send(sheet().discs.less.command);
    EXPECT_EQ(sheet().code, "classic/5/AA/EE");
    send(Propose{std::string("chess")});
    EXPECT_FALSE(sheet().start.enabled);
    EXPECT_EQ(sheet().note.tone, words::Tone::warning);
    EXPECT_EQ(position(), "AAA");
    send(Propose{std::string("adjacent/3/AB/CC")});
    send(sheet().start.command);
    EXPECT_EQ(position(), "AB");
}

} // namespace
} // namespace hanoi::app
