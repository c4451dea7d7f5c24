#include <sstream>

#include <gmock/gmock.h>

#include "cli/command.hpp"
#include "core/text.hpp"
#include "support/process.hpp"

namespace hanoi {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Commands : public testing::Test, public test::Shell {
protected:
    void expectOutputs(std::initializer_list<std::pair<std::string, std::string>> cases) const {
        for (const auto& [call, expected] : cases)
            EXPECT_EQ(output("hanoi " + call), expected + '\n') << call;
    }

    void expectRefusals(std::initializer_list<std::pair<std::string, std::string>> cases) const {
        for (const auto& [call, cause] : cases) {
            const auto [status, out, err] = run("hanoi " + call);
            EXPECT_EQ(status, 2) << call;
            EXPECT_EQ(out, "") << call;
            EXPECT_THAT(err, AllOf(StartsWith("hanoi: "), HasSubstr(cause))) << call;
            EXPECT_EQ(err.find('\n'), err.size() - 1) << call;
        }
    }
};

TEST_F(Commands, CountIsExact) {
    expectOutputs({{"count", "7"},
                   {"count 0", "0"},
                   {"count 64", "18446744073709551615"},
                   {"count --discs=100", "1267650600228229401496703205375"},
                   {"count 3 --json", R"({"moves":"7","proven":true})"},
                   {"count 3 --rules ADJACENT", "26"},
                   {"count classic/3/bbb/AAA,CCC", "7"},
                   {"count --from '[[3],[],[2,1]]' --to '[[3,2,1],[],[]],B'", "3"},
                   {"count -- 4", "15"}});
    EXPECT_THAT(output("hanoi count 10000"), AllOf(StartsWith("199506311688"), EndsWith("709375\n")));
}

TEST_F(Commands, AnyPositionAndVariantIsSolved) {
    expectOutputs({{"count --from ACC --to CAA", "5"},
                   {"count 64 --pegs 4 --json", R"({"moves":"18433","proven":true})"},
                   {"count 8 --pegs 5 --json", R"({"moves":"23","proven":true})"},
                   {"count 8 --pegs 4 --rules adjacent", "176"},
                   {"count 0 --pegs 26 --rules cyclic", "0"},
                   {"solve 64 --pegs 4 | wc -l", "18433"},
                   {"solve 1 --pegs 4 --rules cyclic --format json", "[[1,0,1],[1,1,2],[1,2,3]]"},
                   {"show 8 --after 45 --format position", "AACBAABC"},
                   {"show 4 --pegs 4 --rules adjacent --after 34 --format position", "DDDD"},
                   {"solve 64 --skip 999999999999999999 --limit 1", "Move disc 19 from A to B"}});
}

TEST_F(Commands, AnUnprovenAnswerSaysSoBesideItsOutput) {
    // Frame-Stewart on 5 pegs adds 1 move for 1 disc, 2 for each of 3 more, 4 for 6 and 8 for 10.
    for (const auto& [call, expected] :
         {std::pair{"hanoi count 20 --pegs 5", "111\n"}, {"hanoi solve 20 --pegs 5 | wc -l", "111\n"}}) {
        const auto [status, out, err] = run(call);
        EXPECT_EQ(status, 0) << call;
        EXPECT_EQ(out, expected) << call;
        EXPECT_THAT(err, HasSubstr("best known")) << call;
    }
    expectOutputs({{"count 20 --pegs 5 --json", R"({"moves":"111","proven":false})"}});
}

TEST_F(Commands, APuzzleBeyondTheSearchIsRefusedAndNotGuessed) {
    expectRefusals({{"count 17 --pegs 4 --rules cyclic", "16 discs on 4 pegs"},
                    {"count --from ABCDABCDABCDABCDABCDA --to D --json", "20 discs on 4 pegs"},
                    {"solve 14 --pegs 5 --rules adjacent --format csv", "13 discs on 5 pegs"},
                    {"show 10000 --pegs 26 --rules cyclic --after 1", "6 discs on 26 pegs"}});
}

TEST_F(Commands, SolveWritesEachFormat) {
    expectOutputs({{"solve 2", "Move disc 1 from A to B\nMove disc 2 from A to C\nMove disc 1 from B to C"},
                   {"solve 2 --format pairs --peg-names 1,2,3", "1 2\n1 3\n2 3"},
                   {"solve 2 --format csv", "move,disc,from,to\n1,1,A,B\n2,2,A,C\n3,1,B,C"},
                   {"solve 1 --format csv --peg-names '=1+1,b,c;d'", "move,disc,from,to\n1,1,'=1+1,\"c;d\""},
                   {"solve 2 --format json", "[[1,0,1],[2,0,2],[1,1,2]]"},
                   {"solve 0 --format json", "[]"}});
}

TEST_F(Commands, SolveSkipsAndLimits) {
    expectOutputs({{"solve 4 --format csv --skip 8 --limit 2", "move,disc,from,to\n9,1,B,C\n10,2,B,A"},
                   {"solve 3 --format json --skip 6 --limit 99", "[[1,0,2]]"},
                   {"solve 3 --format json --skip 7", "[]"},
                   {"solve 3 --format json --limit 0", "[]"},
                   {"solve 65 --format csv --skip 18446744073709551615 --limit 1",
                    "move,disc,from,to\n18446744073709551616,65,A,C"}});
}

TEST_F(Commands, SolveAgreesWithTheBinaryFormula) {
    // For an odd number of discs, move m goes from peg (m & (m-1)) mod 3 to peg ((m | (m-1)) + 1) mod 3.
    std::ostringstream expected;
    for (unsigned m = 1; m < 1U << 15U; ++m)
        expected << (m & (m - 1)) % 3 << ' ' << ((m | (m - 1)) + 1) % 3 << '\n';
    EXPECT_TRUE(output("hanoi solve 15 --format pairs --peg-names 0,1,2") == expected.str());
}

TEST_F(Commands, SolveStopsQuietlyWhenItsReaderLeaves) {
    expectOutputs({{"solve 64 | head -1", "Move disc 1 from A to B"}});
}

TEST_F(Commands, SolveDoesNotFloodATerminal) {
    const auto refused = run("script -qec 'hanoi solve 17' /dev/null");
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.out, AllOf(HasSubstr("131,071 moves"), HasSubstr("100,000"), HasSubstr("--limit")));
    EXPECT_THAT(output("script -qec 'hanoi solve 17 --limit 1' /dev/null"), HasSubstr("Move disc 1"));
    EXPECT_THAT(output("script -qec 'hanoi solve 17 --skip 131070' /dev/null"), HasSubstr("Move disc 1"));
}

TEST_F(Commands, ShowGivesPositionsAndPictures) {
    expectOutputs({{"show --from '[[3],[],[2,1]]' --format position", "ACC"},
                   {"show 3 --after 4 --format position", "CBB"},
                   {"show 3 --after 7 --format position", "CCC"},
                   {"show 3 --pegs 26 --from z --to a --format position", "ZZZ"}});
    EXPECT_EQ(output("hanoi show 3 --after 4"), output("hanoi show --from CBB"));
    EXPECT_NE(output("hanoi show 3 --after 4"), output("hanoi show 3"));
    EXPECT_THAT(output("hanoi show 12"), AllOf(HasSubstr("12"), Not(HasSubstr("\x1b"))));
}

TEST_F(Commands, ShowWritesSvg) {
    EXPECT_THAT(output("hanoi show 3 --after 4 --format svg"),
                AllOf(StartsWith("<svg "), HasSubstr("CBB</title>"), EndsWith("</svg>\n")));
}

TEST_F(Commands, ScrambleKeepsItsSeedsForEver) {
    // Users rely on these: if one changes, mend the code and not the test.
    expectOutputs(
        {{"scramble 4 --seed 7 --count 3", "classic/3/AAAA/CCCC\nclassic/3/BAAB/CCCC\nclassic/3/ACBA/CCCC"},
         {"scramble 5 --length 20 --seed 7", "classic/3/ABACC/CCCCC"},
         {"scramble --rules cyclic --to ABCABCAB,B --length 500 --seed 1 --count 2",
          "cyclic/3/CBAAACBC/ABCABCAB,BBBBBBBB\ncyclic/3/BACCAACC/ABCABCAB,BBBBBBBB"},
         {"scramble 6 --rules adjacent --length 400 --seed 18446744073709551615", "adjacent/3/BBAABB/CCCCCC"},
         {"scramble 6 --pegs 4 --length 12 --seed 2 --count 2",
          "classic/4/DCDCCC/DDDDDD\nclassic/4/BDCCBC/DDDDDD"}});
}

TEST_F(Commands, ScrambleWritesCodesOrSaysWhyNot) {
    expectOutputs({{"count $(hanoi scramble 70 --length 100000000000000000000)", "100000000000000000000"},
                   {"count $(hanoi scramble 0)", "0"},
                   {"scramble --count 18446744073709551615 | head -2 | wc -l", "2"}});
    EXPECT_NE(output("hanoi scramble 64"), output("hanoi scramble 64"));
    expectRefusals({{"scramble 3 --length 8", "No such puzzle exists"},
                    {"scramble 13 --pegs 4 --length 3", "4^12"},
                    {"scramble 1 --to A,B,C", "Every position is a goal"},
                    {"scramble --length 2.5", "--length"},
                    {"scramble --seed 18446744073709551616", "--seed"},
                    {"scramble --count -1", "--count"}});
}

TEST_F(Commands, AWrongCallNamesItsCause) {
    expectRefusals({{"slove 3", "Did you mean 'solve'?"},
                    {"--verison", "Did you mean '--version'?"},
                    {"chal", "Did you mean 'challenge'?"},
                    {"frobnicate", "no command 'frobnicate'"},
                    {"help frobnicate", "no command 'frobnicate'"},
                    {"''", "no command ''"},
                    {"count --disks=4", "Did you mean '--discs'?"},
                    {"count -x", "no option '-x'"},
                    {"count --discs", "--discs needs a value"},
                    {"count --discs= 3", "cannot be used together"},
                    {"count --discs 3 --discs 4", "more than once"},
                    {"count --json=no", "json"},
                    {"count 3 4", "'4' is one argument too many"},
                    {"records 3", "'3' is one argument too many"},
                    {"challenge 3 --level 2", "cannot be used together"},
                    {"count classic/3/A/C --pegs 3", "cannot be used together"},
                    {"count 3 --puzzle classic/3/A/C", "cannot be used together"}});
}

TEST_F(Commands, ABadValueNamesItsCause) {
    expectRefusals({{"count -1", "'-1'"},
                    {"count 3.5", "whole number"},
                    {"count 1e9", "'1e9'"},
                    {"count --discs 1e9", "whole number"},
                    {"solve --skip 1e9", "'1e9'"},
                    {"show --after 3.5", "'3.5'"},
                    {"count --pegs 4 --from ABE", "no peg E"},
                    {"count three", "not a number of discs or a puzzle code"},
                    {"count 10001", "10000"},
                    {"count --pegs 27", "3 to 26"},
                    {"count --rules $'\\e[2Jx'", "'[2Jx'"},
                    {"count --rules '{text}'", "'{text}'"},
                    {"count --from $(printf '?%.0s' {1..999})", "???...'"},
                    {"count --from AAA --to CC", "'CC' has 2"},
                    {"count --pegs 3 --to D", "no peg D"},
                    {"count --from '[[1,2],[],[]]'", "disc 2 lies on the smaller disc 1"},
                    {"count --from '[[3,1],[],[]]'", "Disc 2"},
                    {"count --from '[[1]'", "not a list of stacks"},
                    {"solve --format xml", "sentences, pairs, csv, json"},
                    {"solve 3 --skip 8", "has 7 moves"},
                    {"solve --limit -1", "--limit"},
                    {"solve --peg-names 1,2", "needs 3 names"},
                    {"solve --peg-names a,A,b", "'A' cannot name a peg"},
                    {"solve --peg-names a,,b", "'' cannot name a peg"},
                    {"show 3 --after 8", "--after 8"},
                    {"play 0", "1 to 64"},
                    {"play 65", "1 to 64"},
                    {"play --pegs 7", "at most 6"},
                    {"play --to A", "already"},
                    {"play --ui paper", "window"},
                    {"play --name $(printf 'x%.0s' {1..65})", "64"},
                    {"challenge --level 4", "1 to 3"},
                    {"challenge 4", "1 to 3"}});
}

TEST_F(Commands, AChallengeTakesItsLevelAsANumber) {
    EXPECT_THAT(output("hanoi challenge 2 --name Ada </dev/null"), HasSubstr("You have 15 moves."));
}

TEST_F(Commands, ACodeIsNothingToReview) {
    write("code", "classic/3/AAA/CCC\n");
    expectRefusals({{"review code --ui lines", "code: No moves were found"}});
}

TEST_F(Commands, AFileThatFailsIsNamed) {
    write("bad", "nonsense\n");
    expectRefusals({{"show --style missing", "missing: Cannot read it: No such file"},
                    {"show --style bad", "bad, line 1"},
                    {"show --style /dev/zero", "65536"},
                    {"show --style ''", "file name is empty"},
                    {"play --log no/folder", "no/folder: Cannot write"},
                    {"count >/dev/full", "standard output: Cannot write to it: No space"},
                    {"solve 64 >/dev/full", "No space"}});
}

TEST_F(Commands, SolveDoesNotFillTheDisk) {
    EXPECT_THAT(run("ulimit -f 1; hanoi solve 64 >moves").err, HasSubstr("more than the disk has room for"));
    EXPECT_EQ(read("moves"), "");
    EXPECT_THAT(run("ulimit -f 1; hanoi solve 10 >moves").err, HasSubstr("File too large"));
}

TEST_F(Commands, EveryCommandHasHelpWithExamplesThatWork) {
    // Something to review.
    ASSERT_EQ(run("cp '" HANOI_SOURCE_DIR
                  "/tests/formats/fixtures/game-1.json' game.json && hanoi 1 --ui lines",
                  "ac\n")
                  .status,
              0);
    write("replies.jsonl", R"({"puzzle":1,"answer":"A C"})");
    write("plan.csv", "puzzle\n1\n");
    ASSERT_EQ(run("hanoi study plan.csv --ui json --participant P1 --out returned", "A C\n").status, 0);
    ASSERT_EQ(run("mkdir class && hanoi solve 4 | tee class/al.txt > moves.txt").status, 0);
    EXPECT_THAT(output("hanoi --version"), testing::MatchesRegex("hanoi [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    const std::string overview = output("hanoi --help");
    for (const cli::Command& command : cli::commands()) {
        const std::string name(command.name);
        const std::string page = output("hanoi " + name + " --help");
        EXPECT_THAT(overview, HasSubstr("  " + name));
        EXPECT_EQ(output("hanoi help " + name), page);
        for (const std::string_view line : text::split(page, '\n'))
            EXPECT_LT(line.size(), 80U) << line;
        EXPECT_FALSE(command.help.examples.empty()) << name;
        for (const auto& example : command.help.examples)
            EXPECT_EQ(run(example.term).status, 0) << example.term;
    }
}

using Games = Commands;

TEST_F(Games, AChallengeIsWonAndLogged) {
    EXPECT_THAT(output("hanoi challenge --level 1 --name Zoë --log log", "ba\nbc\nac\nba\ncb\nca\nba\n"),
                HasSubstr("Zoë"));
    EXPECT_THAT(read("log"), AllOf(HasSubstr(R"("event":"started","puzzle":"classic/3/BBB/AAA,CCC")"),
                                   HasSubstr(R"("event":"solved","position":"AAA","moves":7)")));
}

TEST_F(Games, ALogThatFailsIsMentionedOnceAndTheGameGoesOn) {
    const auto [status, out, err] = run("hanoi play 1 --ui lines --log /dev/full 2>&1", "ab\nbc\n");
    EXPECT_EQ(status, 0);
    EXPECT_THAT(out, HasSubstr("No space"));
    EXPECT_EQ(out.find("No space"), out.rfind("No space"));
    EXPECT_THAT(out, HasSubstr("2 moves"));
}

TEST_F(Games, TheGameOutlivesTheReaderOfItsLog) {
    const auto game =
        run("mkfifo log; { head -1 log >first; echo ab; echo bc; } | hanoi 1 --ui lines --log log 2>&1");
    EXPECT_EQ(game.status, 0);
    EXPECT_THAT(game.out, AllOf(HasSubstr("Broken pipe"), HasSubstr("2 moves")));
}

TEST_F(Games, TheLogNeverTakesThePlaceOfAClosedOutput) {
    EXPECT_EQ(run("hanoi play --ui lines --log log >&-", "ac\n").status, 2);
    EXPECT_THAT(read("log"), testing::MatchesRegex("([{][^\n]*[}]\n)*"));
}

TEST_F(Games, AWindowThatFailedIsNotTriedAgain) {
    const auto game =
        run("QT_QPA_PLATFORM=offscreen HANOI_WINDOW_FAILURE=$'no server\\nmore' hanoi --ui window");
    EXPECT_EQ(game.status, 0);
    EXPECT_THAT(game.err, EndsWith("no server\n"));
    EXPECT_EQ(game.out, output("hanoi --ui lines"));
}

TEST_F(Games, WithoutADisplayTheGameIsInTheTerminal) {
    for (const std::string call :
         {"hanoi", "DISPLAY= hanoi 3", "hanoi --ui window", "hanoi classic/3/AAA/CCC"}) {
        const auto [status, out, err] = run("rm -rf data; " + call, "ac\n");
        EXPECT_EQ(status, 0);
        EXPECT_EQ(out, output("rm -r data; hanoi play 3 --ui lines", "ac\n"));
        EXPECT_THAT(err, HasSubstr("no display"));
    }
}

TEST_F(Games, WithoutTheWindowProgramTheGameIsInTheTerminal) {
    const auto alone =
        run("cp \"$(command -v hanoi)\" . && QT_QPA_PLATFORM=offscreen ./hanoi --log log", "ac\n");
    EXPECT_EQ(alone.status, 0);
    EXPECT_THAT(alone.err, HasSubstr("hanoi-window"));
    EXPECT_THAT(read("log"), HasSubstr("moved"));
}

TEST_F(Games, TheWindowProgramTakesOverBeforeFilesAreOpened) {
    write("hanoi-window", "#!/bin/sh\nprintf '<%s>' \"$@\"\n");
    EXPECT_EQ(
        output("cp \"$(command -v hanoi)\" . && chmod +x hanoi-window && mkdir bin && ln -s ../hanoi bin &&"
               "QT_QPA_PLATFORM=offscreen bin/hanoi 4 --name 'Mary Ann' --log log"),
        "<4><--name><Mary Ann><--log><log>");
    EXPECT_FALSE(std::filesystem::exists(path("log")));
}

} // namespace
} // namespace hanoi
