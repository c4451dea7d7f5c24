#include <gmock/gmock.h>

#include "app/participant.hpp"
#include "core/text.hpp"
#include "support/fake_ports.hpp"
#include "support/values.hpp"

namespace hanoi::app {
namespace {

using namespace std::chrono_literals;

/// Takes so many bytes, and then fails in the middle of whatever it is writing.
class FakeResults final : public ResultStore {
public:
    study::Sheets sheets;
    std::size_t room = SIZE_MAX;

    Result<void> claim(const std::string& /*name*/) override { return {}; }
    Result<study::Sheets> read() override { return sheets; }
    Result<void> append(study::Sheet sheet, std::string_view lines) override {
        std::string& stored = sheet == study::Sheet::trials ? sheets.trials : sheets.moves;
        stored.resize(study::wholeLines(stored).size());
        stored += lines.substr(0, room);
        const bool fits = lines.size() <= room;
        room -= std::min(room, lines.size());
        return fits ? Result<void>() : fail(Fault::studyNotStored);
    }
};

class InStudy : public testing::Test {
protected:
    Study::Ports ports() { return {clock, jobs, results, "page", "1.0"}; }
    Result<Study> open(const study::WrittenPlan& plan, std::string_view id = "P1") {
        return Study::open(ports(), study::readPlan(plan).value(), id);
    }

    /// One trial, with a move every 100 ms. It is given up unless it has ended.
    void take(Study& taken, std::string_view moves) {
        taken.prepare(true);
        taken.begin();
        for (const std::string_view move : text::split(moves, ' ')) {
            clock.pass(100ms);
            if (!move.empty())
                taken.play(test::move(move), clock.now());
        }
        taken.leave(study::End::gaveUp, clock.now());
    }

    static std::string column(const std::string& csv, std::string_view name) {
        table::Table sheet = table::headedBy(name, csv).value();
        std::vector<std::string> cells;
        for (auto row = sheet.rows.next().value(); !row.empty(); row = sheet.rows.next().value())
            cells.push_back(row.at(*sheet.find(name)));
        return text::join(cells, " ");
    }
    [[nodiscard]] std::string trials(std::string_view name) const {
        return column(results.sheets.trials, name);
    }
    [[nodiscard]] std::string events(std::string_view name) const {
        return column(results.sheets.moves, name);
    }

    test::FakeClock clock;
    test::FakeJobs jobs;
    FakeResults results;
};

TEST_F(InStudy, ATrialLeavesItsRowAndItsEvents) {
    Study taken = open({"puzzle,minimum\n2,=3"}).value();
    take(taken, "BC AB AB AC BC");
    EXPECT_EQ(results.sheets.trials,
              "participant,trial,row,puzzle,practice,minimum,end,moves,refused,hints,undos,first_move_ms,ms,"
              "position,remaining,started,ui,version,plan_minimum,plan_checksum,format_version\n"
              "P1,1,2,classic/3/AA/CC,no,3,solved,3,2,0,0,200,500,CC,0,2024-05-31T00:00:00Z,page,1.0,'=3," +
                  taken.run().checksum + ",1\n");
    EXPECT_EQ(events("event"),
              "started refused lifted moved lifted refused lifted moved lifted moved solved");
    EXPECT_EQ(events("remaining"), "3 3 3 2 2 2 2 1 1 0 0");
    EXPECT_EQ(taken.phase(), Study::Phase::finished);
}

TEST_F(InStudy, EachLimitEndsATrial) {
    Study taken = open({"puzzle,max_moves,time_limit\n2,+0\n2,+1\n2,,0.25\n2\nclassic/4/ABC/DDD,+0"}).value();
    for (const char* moves : {"AB AC BC", "AB BA AB BA AB", "AB BA AB", "AB", "CA AC CA AC CA"})
        take(taken, moves);
    EXPECT_EQ(trials("end"), "solved out-of-moves out-of-time gave-up out-of-moves");
    EXPECT_EQ(trials("moves"), "3 4 2 1 3");
    EXPECT_EQ(trials("ms"), "300 400 250 100 300");
    EXPECT_EQ(trials("minimum"), "3 3 3 3 3");
}

TEST_F(InStudy, StopsAfterFailuresInARowThatAreNoPractice) {
    const study::WrittenPlan plan{"puzzle,practice\n1,yes\n1,yes\n1\n1\n1\n1\n1", "2"};
    for (const char* moves : {"", "", "", "AC", "", "", ""}) {
        Study taken = open(plan).value();
        take(taken, moves);
    }
    EXPECT_EQ(trials("end"), "gave-up gave-up gave-up solved gave-up gave-up");
}

TEST_F(InStudy, TimesAreThoseOfTheInputFromTheOnset) {
    Study taken = open({"puzzle,time_limit\n1,1"}).value();
    taken.prepare(true);
    taken.begin();
    taken.setOnset(Instant(16ms));
    clock.pass(5s); // the page was busy
    taken.handle(intent::Lift{Peg::a}, Instant(416ms));
    taken.note("focus-lost", Instant(400ms));
    taken.handle(intent::Drop{Peg::c}, Instant(916ms));
    EXPECT_EQ(events("ms"), "0 400 400 900 900");
    EXPECT_EQ(trials("end"), "solved");
}

TEST_F(InStudy, GoesOnWithNothingLostOrDoubledWhereverItWasCutOff) {
    const study::WrittenPlan plan{"puzzle,max_moves\n1\n2,1\n1"};
    const auto takeAll = [&] {
        auto taken = open(plan);
        for (int trial = 0; taken && trial < 3; ++trial)
            take(*taken, "AC");
    };
    takeAll();
    const std::size_t whole = results.sheets.trials.size() + results.sheets.moves.size();
    for (std::size_t room = 0; room < whole; ++room) {
        results.sheets = {};
        results.room = room;
        takeAll();
        const study::Sheets before = results.sheets;
        results.room = SIZE_MAX;
        takeAll();
        ASSERT_THAT(results.sheets.trials,
                    testing::StartsWith(std::string(study::wholeLines(before.trials))));
        ASSERT_THAT(results.sheets.moves, testing::StartsWith(std::string(study::wholeLines(before.moves))));
        ASSERT_THAT(
            trials("end") + ", " + trials("moves"),
            testing::AnyOf("solved out-of-moves solved, 1 1 1", "interrupted out-of-moves solved, 0 1 1",
                           "solved interrupted solved, 1 0 1", "solved out-of-moves interrupted, 1 1 0"))
            << room;
        ASSERT_THAT(events("event") + ' ',
                    testing::MatchesRegex("(started (lifted )?(left|moved solved|moved out-of-moves) ){3}"));
    }
}

TEST_F(InStudy, RefusesTheResultsOfAnotherRun) {
    Study taken = open({"puzzle\n1\n1"}).value();
    taken.prepare(true);
    taken.begin();
    const study::Sheets before = results.sheets;
    EXPECT_EQ(test::faultOf(open({"puzzle\n1\n2"})), Fault::studyOtherPlan);
    EXPECT_EQ(test::faultOf(open({"puzzle,note\n1\n1"})), Fault::studyOtherPlan);
    EXPECT_EQ(test::faultOf(open({"puzzle\n1\n1"}, "p1")), Fault::studyChanged);
    EXPECT_EQ(test::faultOf(open({"puzzle\n1\n1"}, " ")), Fault::badParticipant);
    EXPECT_EQ(results.sheets.trials + results.sheets.moves, before.trials + before.moves);
}

class Participating : public InStudy {
protected:
    void arrive(const char* plan) {
        person.emplace(ports(), study::readPlan({plan}));
        person->enter("P1");
    }
    Reply press(StudyAction action) { return person->press(action, clock.now()); }
    Reply pick(std::string_view pegs) {
        Reply last;
        for (const char peg : pegs)
            last = person->handle(intent::Pick{pegAt(static_cast<std::size_t>(peg - 'A'))}, clock.now());
        return last;
    }

    std::optional<Participant> person;
};

TEST_F(Participating, HelpNeedsThePlansLeaveAndTellsNoDistance) {
    arrive("puzzle,help,max_moves\n5,no\n5,yes,40");
    for (int trial = 0; trial < 2; ++trial) {
        press(StudyAction::start);
        pick("AC");
        press(StudyAction::undo);
        for (int depth = 0; depth < 3; ++depth) {
            const std::string spoken = press(StudyAction::hint).spoken;
            EXPECT_THAT(spoken + person->view().message.whole(), testing::Not(testing::HasSubstr("31")));
        }
        EXPECT_EQ(person->view().limits.size(), trial);
        press(StudyAction::giveUp);
        press(StudyAction::confirm);
    }
    EXPECT_EQ(trials("hints") + ", " + trials("undos") + ", " + trials("moves"), "0 3, 0 1, 1 1");
}

TEST_F(Participating, ANeutralScreenFollowsAWinWithoutConfetti) {
    arrive("puzzle\n1\n2");
    EXPECT_FALSE(person->view().paragraphs.empty() || person->view().game);
    press(StudyAction::start);
    EXPECT_THAT(pick("AC").events, testing::ElementsAre(testing::VariantWith<event::Moved>(testing::_)));
    EXPECT_FALSE(person->view().playable);
    clock.pass(person->nextWake().value());
    person->advance();
    const ParticipantView between = person->view();
    EXPECT_EQ(between.title, "Puzzle 2 of 2");
    EXPECT_TRUE(!between.game && between.paragraphs.empty() && between.message.headline.empty());
}

TEST_F(Participating, LeavingTakesAConfirmationThatTheTimeLimitWithdraws) {
    arrive("puzzle,time_limit\n3,2\n3\n3");
    press(StudyAction::start);
    press(StudyAction::leave);
    while (const auto wake = person->nextWake()) {
        clock.pass(*wake);
        person->advance();
    }
    EXPECT_FALSE(person->view().question);
    for (const StudyAction action : {StudyAction::confirm, StudyAction::start, StudyAction::leave,
                                     StudyAction::cancel, StudyAction::leave, StudyAction::confirm})
        press(action);
    EXPECT_EQ(trials("end"), "out-of-time interrupted");
    EXPECT_EQ(person->view().screen, ParticipantView::Screen::end);
}

TEST_F(Participating, AFullStoreStopsTheStudyAndGivesWhatItHas) {
    arrive("puzzle\n3\n3");
    press(StudyAction::start);
    pick("AC");
    results.room = 0;
    pick("A");
    EXPECT_EQ(person->view().title, "The study has stopped.");
    const study::Sheets given =
        *study::parseResultFile(press(StudyAction::download).request.value().text).value();
    results.room = SIZE_MAX;
    arrive("puzzle\n3\n3");
    EXPECT_EQ(given.trials + given.moves, results.sheets.trials + results.sheets.moves);
    EXPECT_EQ(trials("end") + ' ' + trials("moves"), "interrupted 1");
}

} // namespace
} // namespace hanoi::app
