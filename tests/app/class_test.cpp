#include "app/class_results.hpp"
#include "formats/saved_game.hpp"
#include "notation/puzzles.hpp"
#include "using_app.hpp"

namespace hanoi::app {
namespace {

using HandedIn = std::vector<std::pair<std::string, std::string>>;

/// The student of "ann/out.txt" is ann.
ClassResults resultsOf(const HandedIn& files, const CheckOptions& options = {}) {
    return judgeClass(
        [&](const TakeWork& take) {
            for (const auto& [file, text] : files)
                take({file.substr(0, file.find('/')), file, bytesOf(text)});
        },
        options);
}

TEST(AClass, IsJudgedAgainstTheTaskThatMostSolve) {
    const ClassResults results = resultsOf({{"ann/a", "A C\n"},
                                            {"bo/out", "A B\nA C\nB C\n"},
                                            {"ann/b", "A B\nA C\nB C\n"},
                                            {"cy/1", "A C\nA B\nC B\n"},
                                            {"cy/2", "A C\nA B\nC B\n"},
                                            {"cy/3", "A C\nA B\nC B\n"},
                                            {"di/hanoi.py", "A B\nA C\nB C\n"}});
    EXPECT_EQ(results.chosenTask, test::puzzle("classic/3/AA/CC"));
    ASSERT_EQ(results.rows.size(), 4U);
    EXPECT_EQ(results.rows[0].file, "ann/b");
    EXPECT_EQ(results.rows[0].files, 2U);
    EXPECT_EQ(results.rows[0].ruling.verdict(), Verdict::optimal);
    EXPECT_EQ(results.rows[2].ruling.diagnosis.value().bug, Diagnosis::Bug::wrongPeg);
    EXPECT_EQ(results.rows[3].ruling.list.error().fault, Fault::listProgram);
    EXPECT_THAT(classCsv(results),
                testing::AllOf(testing::StartsWith("\ufefffile,verdict,"), HasSubstr(",ann,2\r\n")));
}

TEST(SharedSolvers, SearchOnceForAllStarts) {
    const auto solverFor = sharedSolvers({});
    const Solver first = solverFor(test::puzzle("classic/4/ABC/DDD")).value();
    EXPECT_NE(solverFor(test::puzzle("classic/4/ABC/BBB")).value().table(), first.table());
    EXPECT_EQ(solverFor(test::puzzle("classic/4/CAB/DDD")).value().table(), first.table());
}

class Homework : public UsingApp {
public:
    [[nodiscard]] std::string savedText() const { return reply(Action::save).request.value().text; }

    void expectNoHelp() const {
        send(Action::hint, Action::watch);
        EXPECT_THAT(said(), HasSubstr("switched off"));
        EXPECT_FALSE(play().watch || play().game.hint);
        EXPECT_FALSE(app->view().button(Action::hint).enabled || app->view().button(Action::watch).enabled);
        EXPECT_THAT(app->link(), testing::EndsWith("/no-help"));
    }
};

TEST_F(Homework, ASavedGameIsJudgedUnderThePlayersName) {
    send(Rename{"Zoë"}, FollowLink{"play/2"});
    move("AB AC BC");
    const std::string saved = savedText();
    const Ruling ruling = judgeText(bytesOf(saved), {});
    EXPECT_EQ(ruling.verdict(), Verdict::optimal);
    EXPECT_EQ(ruling.name, "Zoë");
    EXPECT_EQ(ruling.assisted, false);
    EXPECT_EQ(judgeText(bytesOf(saved), {.outline = {.discs = 3}}).verdict(), Verdict::unfinished);

    const Ruling edited = judgeText(bytesOf(text::replaceAll(saved, "Zoë", "Bo")), {});
    EXPECT_EQ(test::faultOf(edited.list), Fault::savedEdited);
    EXPECT_FALSE(edited.failed());
}

TEST_F(Homework, HelpStaysOffWhenTheGameIsContinuedRestartedLoadedOrTriedAgain) {
    send(FollowLink{"play/2/no-help"});
    move("AC");
    const std::string saved = savedText();
    relaunch();
    expectNoHelp();
    send(Action::restart);
    expectNoHelp();
    send(FollowLink{"play/3"}, Action::hint);
    EXPECT_TRUE(play().game.hint);
    relaunch({.opened = parseSavedGame(saved).value()});
    expectNoHelp();
    move("CB AC BC");
    send(Action::review, Seek{1}, TakeOver{});
    expectNoHelp();
}

TEST_F(Homework, TheOptionTakesHelpFromTheUnfinishedGameAndFromNewOnes) {
    move("AC");
    relaunch({.noHelp = true});
    relaunch();
    EXPECT_EQ(position(), "AAC");
    expectNoHelp();
    relaunch({.noHelp = true});
    send(Start{gameOf("cyclic/3/AA/CC")});
    expectNoHelp();
}

TEST_F(Homework, ATowerOnTheWrongPegIsOneSlip) {
    move("AB AC BC AB CA CB AB BC BA CA BC AB AC BC");
    send(Action::review);
    app->await(JobKind::review);
    const auto review = page<ReviewView>();
    ASSERT_EQ(review.review->wasted.size(), 1U);
    EXPECT_EQ(review.review->wasted[0].cost, 7U);
    EXPECT_THAT(review.summary.detail, HasSubstr("built on B"));
}

} // namespace
} // namespace hanoi::app
