#include <gmock/gmock.h>

#include "support/process.hpp"

namespace hanoi {
namespace {

class ScrambleOptions : public testing::Test, public test::Shell {
protected:
    void expectFailure(const std::string& options, const std::string& cause) const {
        const auto [status, out, err] = run("hanoi scramble " + options);
        EXPECT_EQ(status, 2) << options;
        EXPECT_EQ(out, "") << options;
        EXPECT_THAT(err, testing::HasSubstr(cause)) << options;
    }
};

TEST_F(ScrambleOptions, DistinctGivesAllThatExistAndNoMore) {
    for (const auto& [options, existing] : {std::pair<std::string, int>("5 --length 23", 16),
                                            {"3", 26},
                                            {"0", 1},
                                            {"2 --random-goal", 72},
                                            {"2 --pegs 4 --length 1", 3}}) {
        const std::string call = options + " --distinct --count ";
        EXPECT_EQ(output("hanoi scramble " + call + std::to_string(existing) + " | sort -u | wc -l"),
                  std::to_string(existing) + '\n');
        expectFailure(call + std::to_string(existing + 1) + " --csv", ' ' + std::to_string(existing) + '.');
    }
    expectFailure("3 --length 8 --distinct", "there are 0.");
}

TEST_F(ScrambleOptions, ALargerCountOnlyAdds) {
    const std::string call = "hanoi scramble 6 --length 30 --distinct --random-goal --seed 3 --count ";
    EXPECT_EQ(output(call + "5"), output(call + "500 | head -5"));
}

TEST_F(ScrambleOptions, FormatsDescribeTheSamePuzzles) {
    EXPECT_EQ(output("hanoi scramble 5 --length 20 --seed 7 --json"),
              R"({"puzzle":"classic/3/ABACC/CCCCC","discs":5,"pegs":3,"minimum":"20",)"
              R"("start":[[5,3],[4],[2,1]],"goal":[[],[],[5,4,3,2,1]]})"
              "\n");
    EXPECT_EQ(output("hanoi scramble 1 --to A,B --csv"),
              "puzzle,discs,pegs,minimum\n\"classic/3/C/A,B\",1,3,1\n");
    const std::string call = "hanoi scramble 5 --pegs 4 --random-goal --seed 1 --count 5";
    EXPECT_EQ(output(call + " --csv | tail -5"),
              output("for code in $(" + call + "); do echo $code,5,4,$(hanoi count $code); done"));
}

TEST_F(ScrambleOptions, TheGoalInJsonIsANearestOne) {
    EXPECT_THAT(output("hanoi scramble 2 --to A,C --length 1 --distinct --count 4 --json | grep /CB/"),
                testing::EndsWith("\"goal\":[[],[],[2,1]]}\n"));
}

TEST_F(ScrambleOptions, SaysWhenTheMinimumIsUnknown) {
    const auto [status, out, err] = run("hanoi scramble 40 --pegs 4 --seed 1 --csv | cut -d, -f2-");
    EXPECT_EQ(status, 0);
    EXPECT_EQ(out, "discs,pegs,minimum\n40,4,\n");
    EXPECT_THAT(err, testing::HasSubstr("minimum"));
}

TEST_F(ScrambleOptions, SaysWhenSomePuzzlesAreLikelier) {
    const auto [status, out, err] = run(
        "hanoi scramble 9 --pegs 4 --length 12 --random-goal --distinct --count 3 | xargs -n1 hanoi count");
    EXPECT_EQ(status, 0);
    EXPECT_EQ(out, "12\n12\n12\n");
    EXPECT_THAT(err, testing::HasSubstr("not all equally likely"));
    expectFailure("9 --pegs 4 --length 999 --random-goal", "may still exist");
}

TEST_F(ScrambleOptions, RefusesWhatCannotBe) {
    expectFailure("--json --csv", "together");
    expectFailure("--to B --random-goal", "together");
    expectFailure("3 --length 8 --random-goal", "No such puzzle");
    expectFailure("3 --length 8 --csv", "No such puzzle");
}

} // namespace
} // namespace hanoi
