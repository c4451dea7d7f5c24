#include "play/session.hpp"

#include <gmock/gmock.h>

#include "play/watch.hpp"
#include "support/values.hpp"

namespace hanoi {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

template <class... Kinds>
auto areEvents() {
    return ElementsAre(testing::VariantWith<Kinds>(testing::_)...);
}

class Playing : public testing::Test {
protected:
    Events ask(const Intent& intent) { return session.handle(intent, now); }
    [[nodiscard]] Snapshot view() const { return session.view(now); }
    void startChallenge() { session = Session(hanoi::Setup::challenge(Level::one)); }

    /// Picks each peg in turn, and gives the events of the last.
    Events pick(std::string_view pegs) {
        Events events;
        for (const char letter : pegs)
            if (letter != ' ')
                events = ask(intent::Pick{pegAt(static_cast<std::size_t>(letter - 'A'))});
        return events;
    }

    void start(const Puzzle& puzzle) { session = Session(hanoi::Setup::freePlay(puzzle).value()); }
    HintDepth askHint() { return std::get<event::Hinted>(ask(intent::AskHint{}).back()).shown.depth; }
    Watch askWatch() { return Watch(std::get<event::WatchReady>(ask(intent::AskWatch{}).back()).solution); }
    Events finishSearch() { return ask(intent::SearchDone{session.solver().tabled().value()}); }

    Session session{hanoi::Setup()};
    Instant now;
};

TEST_F(Playing, LiftingAndPuttingBackAreFree) {
    EXPECT_THAT(pick("A"), areEvents<event::Lifted>());
    EXPECT_EQ(view().held, (Held{Disc::smallest, Peg::a}));
    EXPECT_EQ(view().position, test::position("AAA"));
    EXPECT_THAT(pick("A"), areEvents<event::PutBack>());
    pick("A");
    EXPECT_THAT(ask(intent::Cancel{}), areEvents<event::PutBack>());
    EXPECT_THAT(ask(intent::Drop{Peg::b}), IsEmpty());
    EXPECT_EQ(view().moves, 0U);
}

TEST_F(Playing, ARefusalGivesItsReasonAndCostsNothing) {
    pick("AC");
    for (const auto& [pegs, reason] : {std::pair{"B", Reason::emptyPeg},
                                       {"D", Reason::noSuchPeg},
                                       {"AD", Reason::noSuchPeg},
                                       {"AC", Reason::largerOnSmaller}}) {
        EXPECT_EQ(std::get<event::Refused>(pick(pegs).at(0)).refusal.reason, reason) << pegs;
        EXPECT_FALSE(view().held);
        EXPECT_EQ(view().moves, 1U);
    }
}

TEST_F(Playing, ASecondLiftPutsTheFirstDiscBack) {
    pick("AC A");
    EXPECT_THAT(ask(intent::Lift{Peg::c}), (areEvents<event::PutBack, event::Lifted>()));
}

TEST_F(Playing, TheShortestWinIsPerfectAndEndsTheGame) {
    EXPECT_THAT(pick("AC AB CB AC BA BC AC"), (areEvents<event::Moved, event::Solved>()));
    EXPECT_TRUE(view().perfect());
    EXPECT_THAT(pick("C"), IsEmpty());
    EXPECT_THAT(ask(intent::Undo{}), IsEmpty());
}

TEST_F(Playing, ALongerWinIsNotPerfect) {
    pick("AB BC AB CB AC BA BC AC");
    EXPECT_EQ(view().outcome, Outcome::won);
    EXPECT_FALSE(view().perfect());
}

TEST_F(Playing, ATowerOnTheWrongPegIsPointedOutUnlessItIsTheStart) {
    EXPECT_THAT(pick("AB BA"), areEvents<event::Moved>());
    EXPECT_THAT(pick("AB AC BC AB CA CB AB"), (areEvents<event::Moved, event::WrongPeg>()));
}

TEST_F(Playing, UndoAndRedoWalkTheHistoryUntilANewMove) {
    EXPECT_THAT(ask(intent::Undo{}), areEvents<event::NothingToUndo>());
    pick("AC AB");
    EXPECT_EQ(std::get<event::Undone>(ask(intent::Undo{}).at(0)).move.move, test::move("BA"));
    EXPECT_THAT(ask(intent::Redo{}), areEvents<event::Redone>());
    EXPECT_EQ(view().position, test::position("ABC"));
    ask(intent::Undo{});
    pick("CB");
    EXPECT_THAT(ask(intent::Redo{}), areEvents<event::NothingToRedo>());
}

TEST_F(Playing, UndoWithADiscInHandOnlyPutsItBack) {
    pick("AC A");
    EXPECT_THAT(ask(intent::Undo{}), areEvents<event::PutBack>());
    EXPECT_EQ(view().moves, 1U);
}

TEST_F(Playing, RestartingWithADiscInHandGivesACleanBoard) {
    pick("AC A");
    now += Duration(900);
    EXPECT_THAT(ask(intent::Restart{}), areEvents<event::Started>());
    EXPECT_EQ(view().position, test::position("AAA"));
    EXPECT_FALSE(view().held);
    EXPECT_EQ(view().moves + view().redoable, 0U);
    EXPECT_EQ(view().time, Duration(0));
}

TEST_F(Playing, TheClockRunsFromTheFirstLiftToTheWin) {
    pick("B");
    now += Duration(5000);
    pick("AC");
    now += Duration(300);
    ask(intent::Undo{});
    EXPECT_EQ(view().time, Duration(300));
    pick("AC AB CB AC BA BC AC");
    now += Duration(5000);
    EXPECT_EQ(view().time, Duration(300));
}

TEST_F(Playing, AChallengeIsWonOnEitherEdgeWithItsLastMove) {
    for (const char* moves : {"BA BC AC BA CB CA BA", "BC BA CA BC AB AC BC"}) {
        startChallenge();
        EXPECT_THAT(pick(moves), (areEvents<event::Moved, event::Solved>())) << moves;
    }
}

TEST_F(Playing, AWastedMoveIsReportedOnceAndCanBeUndone) {
    startChallenge();
    EXPECT_THAT(pick("BA AC"), (areEvents<event::Moved, event::WinOutOfReach>()));
    ask(intent::Undo{});
    EXPECT_TRUE(view().winnable());
    EXPECT_THAT(ask(intent::Redo{}), (areEvents<event::Redone, event::WinOutOfReach>()));
    EXPECT_THAT(pick("CA"), areEvents<event::Moved>());
    EXPECT_THAT(pick("AC CA AC CA"), (areEvents<event::Moved, event::OutOfMoves>()));
    EXPECT_EQ(view().outcome, Outcome::lost);
}

TEST_F(Playing, AHintGoesDeeperUntilThePositionChanges) {
    for (const HintDepth depth : {HintDepth::aim, HintDepth::chain, HintDepth::move, HintDepth::move})
        EXPECT_EQ(askHint(), depth);
    pick("AA");
    EXPECT_TRUE(view().hint);
    pick("AC");
    EXPECT_FALSE(view().hint);
    pick("AB CB");
    EXPECT_EQ(askHint(), HintDepth::aim);
    EXPECT_EQ(askHint(), HintDepth::move) << "disc 3 can move now, so there is no chain to show";
}

TEST_F(Playing, AHintWaitsForTheSearchUnlessThePlayerMoves) {
    start(test::puzzle("classic/4/ABC/DDD"));
    EXPECT_THAT(ask(intent::AskHint{}), areEvents<event::Thinking>());
    EXPECT_THAT(finishSearch(), areEvents<event::Hinted>());
    EXPECT_EQ(view().hint.value().depth, HintDepth::move);

    start(test::puzzle("classic/4/ABC/DDD"));
    ask(intent::AskHint{});
    pick("CD");
    EXPECT_THAT(finishSearch(), IsEmpty());
    EXPECT_FALSE(view().assisted);
}

TEST_F(Playing, BeyondTheExactRangeTheGameGoesOnUnassisted) {
    start(Puzzle::standard(20, Rules(RuleSet::cyclic, 4)));
    EXPECT_THAT(ask(intent::AskHint{}), areEvents<event::BeyondRange>());
    EXPECT_THAT(ask(intent::AskWatch{}), areEvents<event::BeyondRange>());
    EXPECT_THAT(pick("AB"), areEvents<event::Moved>());
    EXPECT_FALSE(view().assisted);
}

TEST_F(Playing, HelpMarksAGameUntilItIsRestarted) {
    for (const Intent& help :
         std::initializer_list<Intent>{intent::AskHint{}, intent::AskWatch{}, intent::Undo{}}) {
        startChallenge();
        pick("BA");
        EXPECT_FALSE(view().assisted);
        ask(help);
        ask(intent::Undo{});
        EXPECT_TRUE(view().assisted);
        ask(intent::Restart{});
        EXPECT_FALSE(view().assisted);
    }
    start(Puzzle::standard(3));
    pick("AC");
    ask(intent::Undo{});
    EXPECT_FALSE(view().assisted);
}

TEST_F(Playing, WatchSolvesFromWhereThePlayerStands) {
    pick("AB");
    Watch watch = askWatch();
    EXPECT_EQ(watch.position(), test::position("AAB"));
    EXPECT_FALSE(watch.lastMove());
    while (watch.playing()) {
        watch.step();
        ask(intent::Follow{watch.lastMove().value().move});
        EXPECT_EQ(view().position, watch.position());
    }
    EXPECT_EQ(view().outcome, Outcome::won);
    EXPECT_EQ(view().moves, 8U);
    watch.play();
    EXPECT_EQ(watch.at(), Count(0));
}

TEST_F(Playing, WatchReachesAnyMoveOfSixtyFourDiscs) {
    start(Puzzle::standard(64));
    Watch watch = askWatch();
    watch.seek(Count::powerOfTwo(63));
    EXPECT_EQ(watch.position(), test::position('C' + std::string(63, 'B')));
    EXPECT_EQ(watch.lastMove(), (DiscMove{discNumbered(64), test::move("AC")}));
    watch.seek(Count::powerOfTwo(70));
    EXPECT_TRUE(watch.atEnd());
    watch.changeSpeed(99);
    EXPECT_EQ(watch.speed(), Watch::speeds.back());
    watch.changeSpeed(-99);
    EXPECT_EQ(watch.pace(), Duration(1000));
}

TEST_F(Playing, TheClockStandsWhileTheGameIsHiddenOrClosed) {
    ask(intent::Show{});
    EXPECT_FALSE(view().clockRunning);
    pick("AC");
    now += Duration(100);
    ask(intent::Hide{});
    now += Duration(5000);
    ask(intent::Show{});
    now += Duration(20);
    session = Session::restore(session.save(now)).value();
    now += Duration(5000);
    ask(intent::Show{});
    now += Duration(3);
    EXPECT_EQ(view().time, Duration(123));
}

TEST_F(Playing, AnEditedSavedGameIsRefusedWithItsCause) {
    const auto faultWith = [](std::initializer_list<const char*> history, std::size_t moves) {
        SavedGame saved{hanoi::Setup::freePlay(Puzzle::standard(1)).value(), {}, moves};
        for (const char* move : history)
            saved.history.push_back(test::move(move));
        return test::faultOf(Session::restore(saved));
    };
    EXPECT_EQ(faultWith({"AB", "BC"}, 1), std::nullopt);
    EXPECT_EQ(faultWith({"AB"}, 2), Fault::savedBadCursor);
    EXPECT_EQ(faultWith({"AB", "AC"}, 1), Fault::savedIllegalMove);
    EXPECT_EQ(faultWith({"AF"}, 1), Fault::savedIllegalMove);
    EXPECT_EQ(faultWith({"AC", "CB"}, 2), Fault::savedPastTheEnd);
}

} // namespace
} // namespace hanoi
