#include <gmock/gmock.h>

#include "support/process.hpp"

namespace hanoi {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

class JsonUi : public testing::Test, public test::Shell {};

TEST_F(JsonUi, AnswersEachLineUntilTheGameEnds) {
    EXPECT_EQ(
        output("hanoi play 2 --ui json", R"(B C
{"from":"A","to":"B"}
hint
A B
a c
B C
C A
)"),
        R"({"event":"started","puzzle":"classic/3/AA/CC","position":"AA","stacks":[[2,1],[],[]],"moves":0}
{"event":"refused","reason":"empty-peg","position":"AA","stacks":[[2,1],[],[]],"moves":0}
{"event":"moved","disc":1,"from":"A","to":"B","position":"AB","stacks":[[2],[1],[]],"moves":1}
{"event":"unreadable","position":"AB","stacks":[[2],[1],[]],"moves":1}
{"event":"refused","reason":"larger-on-smaller","position":"AB","stacks":[[2],[1],[]],"moves":1}
{"event":"moved","disc":2,"from":"A","to":"C","position":"CB","stacks":[[],[1],[2]],"moves":2}
{"event":"moved","disc":1,"from":"B","to":"C","position":"CC","stacks":[[],[],[2,1]],"moves":3,"end":"solved"}
)");
}

TEST_F(JsonUi, NamesEachReason) {
    EXPECT_EQ(output("hanoi play --rules cyclic --ui json | cut -d'\"' -f8", "A A\nA Z\nZ A\nB Z\nA C\n"),
              "cyclic/3/AAA/CCC\nsame-peg\nno-such-peg\nno-such-peg\nno-such-peg\nnot-allowed\n");
}

TEST_F(JsonUi, AChallengeRunsOutOfMovesWithoutWarning) {
    const std::string replies =
        output("hanoi challenge --ui json", "B A\nA B\nB A\nA B\nB A\nA B\nB A\nA B\n");
    EXPECT_EQ(std::ranges::count(replies, '\n'), 8);
    EXPECT_THAT(replies, EndsWith("\"moves\":7,\"end\":\"out-of-moves\"}\n"));
    EXPECT_EQ(
        output("hanoi solve classic/3/BBBB/AAAA --format pairs | hanoi challenge 2 --ui json | tail -1 | "
               "grep -o '\"moves.*'"),
        "\"moves\":15,\"end\":\"solved\"}\n");
}

TEST_F(JsonUi, GivingUpEndsTheGame) {
    EXPECT_THAT(
        output("hanoi play 1 --pegs 4 --ui json", "give up\nA D\n"),
        EndsWith(R"({"event":"left","position":"A","stacks":[[1],[],[],[]],"moves":0,"end":"gave-up"})"
                 "\n"));
}

TEST_F(JsonUi, LeavesThePlayersDataAlone) {
    EXPECT_EQ(output("hanoi play 1 --ui json --name Ada >/dev/null; ls", "A C\n"), "");
    EXPECT_THAT(output("echo ab | hanoi play 5 --ui lines >/dev/null; cp -r data before; "
                       "hanoi play --ui json && diff -r before data",
                       "A C\n"),
                AllOf(HasSubstr("classic/3/AAA/CCC"), Not(HasSubstr("AAAA"))));
}

TEST_F(JsonUi, ContinuesASavedGame) {
    EXPECT_THAT(output("printf 'ab\\nsave game.json\\n' | hanoi play 2 --ui lines >/dev/null; "
                       "hanoi play --load game.json --ui json",
                       "A C\nB C\n"),
                EndsWith("\"moves\":3,\"end\":\"solved\"}\n"));
}

TEST_F(JsonUi, LogsAsLineModeDoes) {
    const auto logOf = [&](const std::string& ui) {
        return output("hanoi play 2 --log " + ui + " --ui " + ui +
                          R"( >/dev/null; sed -E 's/ms":[0-9]+//g' )" + ui,
                      "B C\nA B\nA B\nA C\nB C\n");
    };
    EXPECT_THAT(logOf("json"), AllOf(HasSubstr("solved"), testing::Eq(logOf("lines"))));
    const auto [status, out, err] = run("hanoi play 1 --ui json --log /dev/full", "A C\n");
    EXPECT_EQ(status, 0);
    EXPECT_THAT(out, HasSubstr("solved"));
    EXPECT_EQ(std::ranges::count(err, '\n'), 1) << err;
}

TEST_F(JsonUi, HoldsLittleOfALongLine) {
    EXPECT_EQ(
        output("{ head -c 300M /dev/zero; printf '\\nA C'; } | (ulimit -v 200000; hanoi play --ui json) | "
               "cut -d'\"' -f4"),
        "started\nunreadable\nmoved\n");
}

TEST_F(JsonUi, StopsWhenNobodyReads) {
    EXPECT_EQ(output("hanoi play --ui json < <(yes) | head -3 | wc -l"), "3\n");
    EXPECT_EQ(run("hanoi play --ui json >/dev/full").status, 2);
}

TEST_F(JsonUi, IsOnlyForGames) {
    for (const std::string command : {"learn", "review"})
        EXPECT_THAT(run("hanoi " + command + " --ui json").err, HasSubstr("spoken"));
}

// It waits for each reply, so it would hang if one were held back.
TEST_F(JsonUi, TheExamplePlays) {
    const std::string player = "python3 '" HANOI_SOURCE_DIR "/examples/player.py' ";
    EXPECT_EQ(output(player + "6"), "solved after 63 moves\n");
    EXPECT_THAT(output(player + "classic/3/ABCA/CABB"), testing::StartsWith("solved"));
    EXPECT_EQ(output(player + "cyclic/3/AA/CC"), "gave-up after 0 moves\n");
    EXPECT_EQ(run(player + "nonsense").status, 2);
}

} // namespace
} // namespace hanoi
