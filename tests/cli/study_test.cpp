#include <gmock/gmock.h>

#include "support/process.hpp"

namespace hanoi {
namespace {

using testing::HasSubstr;

class StudyCommand : public testing::Test, public test::Shell {
protected:
    void SetUp() override { write("plan.csv", "puzzle,max_moves,group\n1,,a\n2,1,b\n2,,c\n"); }

    static std::string take(const std::string& id, const std::string& plan = "plan.csv") {
        return "hanoi study " + plan + " --ui json --out out --participant " + id;
    }

    void expectFailure(const std::string& commands, const std::string& cause) const {
        const auto [status, out, err] = run(commands);
        EXPECT_EQ(status, 2) << commands;
        EXPECT_THAT(err, HasSubstr(cause)) << commands;
    }
};

TEST_F(StudyCommand, AnswersEachLineAndBeginsTheNextTrial) {
    EXPECT_EQ(output(take("P1"), "hint\nA C\nA A\nA B\ngive up\nA B\n"),
              R"({"event":"started","puzzle":"classic/3/A/C","position":"A","stacks":[[1],[],[]],"moves":0}
{"event":"unreadable","position":"A","stacks":[[1],[],[]],"moves":0}
{"event":"moved","disc":1,"from":"A","to":"C","position":"C","stacks":[[],[],[1]],"moves":1,"end":"solved"}
{"event":"started","puzzle":"classic/3/AA/CC","position":"AA","stacks":[[2,1],[],[]],"moves":0}
{"event":"refused","reason":"same-peg","position":"AA","stacks":[[2,1],[],[]],"moves":0}
{"event":"moved","disc":1,"from":"A","to":"B","position":"AB","stacks":[[2],[1],[]],"moves":1,"end":"out-of-moves"}
{"event":"started","puzzle":"classic/3/AA/CC","position":"AA","stacks":[[2,1],[],[]],"moves":0}
{"event":"left","position":"AA","stacks":[[2,1],[],[]],"moves":0,"end":"gave-up"}
)");
    EXPECT_EQ(output("cut -d, -f2,7,8,9,19 out/P1.trials.csv; find . -name 'hanoi*'"),
              "trial,end,moves,refused,group\n1,solved,1,0,a\n2,out-of-moves,1,1,b\n3,gave-up,0,0,c\n");
    EXPECT_THAT(run(take("P1")).err, HasSubstr("no trial left"));
}

TEST_F(StudyCommand, ATimeLimitIsNoticedAtTheNextLine) {
    write("plan.csv", "puzzle;time_limit\n1;0,001\n");
    EXPECT_THAT(output("coproc " + take("P1") +
                       "; exec 3<&${COPROC[0]}; read -u 3; sleep 0.01; echo A C >&${COPROC[1]}; cat <&3"),
                testing::MatchesRegex(R"(."event":"left".*"moves":0,"end":"out-of-time".)"
                                      "\n"));
}

TEST_F(StudyCommand, GoesOnAfterAKillAtAnyLine) {
    write("kill.sh", "coproc { exec " + take("P$1") + "; }" + R"(
        pid=$COPROC_PID
        moves=('A C' 'A B' 'A B' 'A C')
        read -u ${COPROC[0]}
        for move in "${moves[@]::$1}"; do
            echo $move >&${COPROC[1]}
            read -u ${COPROC[0]} reply
            if [[ $reply == *'"end"'* ]]; then read -u ${COPROC[0]}; fi
        done
        kill -9 $pid; wait)");
    EXPECT_EQ(output("for n in 0 1 2 3 4; do bash kill.sh $n 2>/dev/null; " + take("P$n") +
                     " <<<$'give up\\ngive up' &>/dev/null; tail -n+2 out/P$n.trials.csv | cut -d, -f7,8 | "
                     "xargs; done"),
              "interrupted,0 gave-up,0 gave-up,0\n"
              "solved,1 interrupted,0 gave-up,0\n"
              "solved,1 out-of-moves,1 interrupted,0\n"
              "solved,1 out-of-moves,1 interrupted,1\n"
              "solved,1 out-of-moves,1 interrupted,2\n");
}

TEST_F(StudyCommand, TwoRunsWithOneIdCannotMix) {
    expectFailure("coproc " + take("P1") + "; read -u ${COPROC[0]}; " + take("P1"), "Another program");
    write("other.csv", "puzzle,max_moves,group\n1,,a\n");
    expectFailure("flock out/P1.trials.csv true; " + take("P1", "other.csv"), "another plan");
    expectFailure(take("P1") + " --shuffle 1", "another plan");
    EXPECT_EQ(output("cut -d, -f7 out/P1.trials.csv"), "end\ninterrupted\n");
}

TEST_F(StudyCommand, StopsWhenResultsCannotBeStored) {
    write("plan.csv", "puzzle\n5\n5\n");
    const auto [status, out, err] =
        run("yes $'A B\\nB A' | head -99 >in; (ulimit -f 1; " + take("P1") + " <in) | cat");
    EXPECT_THAT(err, HasSubstr("P1.moves.csv: Cannot write"));
    EXPECT_EQ(status, 2);
    EXPECT_EQ(output("grep -c moved out/P1.moves.csv"),
              std::to_string(std::ranges::count(out, '\n') - 1) + '\n');
    expectFailure("hanoi study plan.csv --ui json --participant P1 --out plan.csv", "Cannot write");
}

TEST_F(StudyCommand, AnIdStaysText) {
    EXPECT_EQ(output(take("../up") + " >/dev/null; " + take("=1+1") + " >/dev/null; ls out"),
              "%2E.%2Fup.moves.csv\n%2E.%2Fup.trials.csv\n=1+1.moves.csv\n=1+1.trials.csv\n");
    EXPECT_EQ(output(take("=1+1") + " >/dev/null; hanoi study --collect out | cut -d, -f1,2"),
              "participant,trial\n'=1+1,1\n'=1+1,2\n../up,1\n");
}

TEST_F(StudyCommand, CollectsEachRunOnce) {
    write("other.csv", "puzzle,hand\n1,left\n");
    EXPECT_EQ(output(take("B") + " >/dev/null; cp out/B.trials.csv out/early.csv; " + take("B") +
                     " >/dev/null; " + take("A", "other.csv") +
                     " >/dev/null; cp plan.csv out; hanoi study --collect out >out/all.csv"),
              "");
    const std::string joined = "participant,trial,hand,group\nA,1,left,\nB,1,,a\nB,2,,b\n";
    EXPECT_EQ(
        output("python3 -m zipfile -c out.zip out; hanoi study --collect out.zip | cut -d, -f1,2,19,22"),
        joined);
    EXPECT_EQ(output("hanoi study --collect out --moves | cut -d, -f1,2,4 | tr '\\n' ' '"),
              "participant,trial,event A,1,started A,1,left B,1,started B,1,left B,2,started B,2,left ");

    const auto [status, out, err] = run(
        "sed s/interrupted/solved/ out/A.trials.csv >out/lab2.csv; hanoi study --collect out | cut -d, -f1");
    EXPECT_EQ(status, 2);
    EXPECT_EQ(out, "participant\nB\nB\n");
    EXPECT_THAT(err, HasSubstr("out/lab2.csv: This file and out/A.trials.csv hold different runs"));
    expectFailure(R"(echo '{"format":"hanoi-study"' >out/C.study.json; hanoi study --collect out)",
                  "cut off");
    expectFailure("mkdir none; hanoi study --collect none", "No results");
    expectFailure("hanoi study --collect absent", "No such file");
}

TEST_F(StudyCommand, TheResultsOfVersion1GoOnAndAreCollected) {
    const std::string copy = "cp -r '" HANOI_SOURCE_DIR "/tests/formats/fixtures/study-1' out; ";
    EXPECT_EQ(output(copy + "printf 'give up\\ngive up' | " + take("P1", "out/plan.csv") +
                     " --shuffle 5 >/dev/null; hanoi study --collect out | cut -d, -f1-3,7,8 | tr '\\n' ' '"),
              "participant,trial,row,end,moves P1,1,4,solved,1 P1,2,5,interrupted,1 P1,3,3,gave-up,0 "
              "P1,4,2,gave-up,0 P2,1,2,solved,1 P2,2,3,interrupted,1 P2,3,4,solved,1 ");
}

TEST_F(StudyCommand, TheExamplePlayerSolvesTheExamplePlans) {
    EXPECT_EQ(output("for plan in rising model; do python3 '" HANOI_SOURCE_DIR
                     "/examples/player.py' '" HANOI_SOURCE_DIR
                     "/examples/'$plan.csv $plan out >/dev/null; done; hanoi study --collect out | "
                     "awk -F, '$7 == \"solved\" { print $1 }' | uniq -c | xargs"),
              "30 model 14 rising\n");
}

TEST_F(StudyCommand, RefusesABadCallOrPlanBeforeTheFirstTrial) {
    write("bad.csv", "puzzle,help\n3\n3,maybe\n");
    expectFailure(take("P1", "bad.csv"), "bad.csv: Row 3, column help: 'maybe' is not");
    expectFailure("python3 -m zipfile -c plan.xlsx plan.csv; " + take("P1", "plan.xlsx"), "as CSV");
    expectFailure(take("P1", "/dev/zero"), "16777216");
    expectFailure(take("P1") + " --stop-after 0", "--stop-after");
    expectFailure(take("''"), "An ID has");
    expectFailure("hanoi study plan.csv", "--html FILE");
    expectFailure("hanoi study plan.csv --html plan.csv", "It is the plan");
    expectFailure("hanoi study plan.csv --html a.html --participant P1", "cannot be used together");
    EXPECT_EQ(run("test -e out").status, 1);
}

} // namespace
} // namespace hanoi
