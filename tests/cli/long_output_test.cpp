#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "cli/move_text.hpp"
#include "solver/solver.hpp"
#include "support/process.hpp"
#include "support/values.hpp"
#include "words/numbers.hpp"

namespace hanoi {
namespace {

struct Stretch {
    std::string code;
    std::uint64_t skip = 0;
    std::uint64_t limit = 1'000'000;
};

Solution solutionOf(const std::string& code) {
    const Puzzle puzzle = test::puzzle(code);
    return Solver(puzzle).solve(puzzle.start()).value();
}

std::string towerCode(std::string_view rules, std::size_t pegs, std::size_t discs) {
    return fmt::format("{}/{}/{}/{}", rules, pegs, std::string(discs, 'A'), std::string(discs, 'C'));
}

/// The formats as the manual gives them, a move at a time, with none of the program's writing code.
std::string plainText(const Stretch& stretch, std::string_view format, const PegNames& names) {
    const Solution solution = solutionOf(stretch.code);
    Walk walk(solution, stretch.skip);
    std::string text;
    for (std::uint64_t i = 0; i < stretch.limit && !walk.done(); ++i) {
        const auto [disc, move] = walk.takeMove();
        const std::size_t from = indexOf(move.from);
        const std::size_t to = indexOf(move.to);
        if (format == "sentences")
            text += fmt::format("Move disc {} from {} to {}\n", numberOf(disc), names[from], names[to]);
        else if (format == "pairs")
            text += fmt::format("{} {}\n", names[from], names[to]);
        else if (format == "csv")
            text +=
                fmt::format("{},{},{},{}\n", stretch.skip + i + 1, numberOf(disc), names[from], names[to]);
        else
            text += fmt::format("{}[{},{},{}]", i == 0 ? "" : ",", numberOf(disc), from, to);
    }
    if (format == "json")
        return '[' + text + "]\n";
    return format == "csv" ? "move,disc,from,to\n" + text : text;
}

class LongOutput : public testing::Test, public test::Shell {
protected:
    /// A pipe is lent pages and a file is written to. The slow reader starts after short output has ended.
    void expectSameEverywhere(const Stretch& stretch, cli::MoveFormat format,
                              PegNames names = {"left", "B", "Zürich", "D", "fifth"}) const {
        names.resize(test::puzzle(stretch.code).rules().pegCount());
        const auto name = cli::moveFormatNames.at(static_cast<std::size_t>(format));
        const std::string call =
            fmt::format("hanoi solve {} --format {} --skip {} --limit {} --peg-names {}", stretch.code, name,
                        stretch.skip, stretch.limit, fmt::join(names, ","));
        const std::string expected = plainText(stretch, name, names);
        write("expected", expected);
        for (const char* way : {" >file && cmp file expected", " | cmp - expected",
                                " | { sleep 0.05; dd bs=1021 status=none; } | cmp - expected"})
            EXPECT_EQ(run(call + way).status, 0) << call << way;

        const Solution solution = solutionOf(stretch.code);
        const Count moves = (solution.length() - stretch.skip).atMost(stretch.limit);
        EXPECT_EQ(cli::bytesOf(solution, {format, names, stretch.skip, moves}), expected.size()) << call;
    }

    void expectSameInEveryFormat(std::initializer_list<Stretch> stretches) const {
        using enum cli::MoveFormat;
        for (const Stretch& stretch : stretches)
            for (const auto format : {sentences, pairs, csv, json})
                expectSameEverywhere(stretch, format);
    }

    /// What a terminal receives from the commands.
    [[nodiscard]] std::string onTerminal(std::string_view commands) const {
        return run(fmt::format("script -qec '{}' /dev/null", commands)).out;
    }
};

TEST_F(LongOutput, EveryRuleSetGivesThePlainText) {
    expectSameInEveryFormat({{towerCode("classic", 3, 18)},
                             {towerCode("cyclic", 3, 12)},
                             {towerCode("adjacent", 3, 11)},
                             {"classic/3/ACBBACABCCABACBA/CABACCBABACBBACC"}});
}

TEST_F(LongOutput, MorePegsGiveThePlainText) {
    expectSameInEveryFormat({{towerCode("classic", 4, 64)}, {"cyclic/4/ABCDAB/DDCCBA"}});
    // This has more distinct transfers than are kept, so texts are dropped while the pipe still holds them.
    expectSameEverywhere({towerCode("classic", 5, 1000), 0, 6'000'000}, cli::MoveFormat::pairs);
}

TEST_F(LongOutput, SkipAndLimitCutAnywhere) {
    expectSameInEveryFormat({{towerCode("classic", 3, 64), 999'999'999'999'987'654, 123'457},
                             {towerCode("classic", 3, 16), 32'767, 16'385},
                             {towerCode("classic", 3, 16), 65'535},
                             {towerCode("classic", 3, 16), 5, 1}});
}

TEST_F(LongOutput, NumbersCarryIntoEveryDigit) {
    for (const std::uint64_t skip :
         {0ULL, 9'900'000ULL, 99'900'000ULL, 199'900'000ULL, 1'299'900'000ULL, 999'999'900'000ULL}) {
        expectSameEverywhere({towerCode("classic", 3, 50), skip, 250'000}, cli::MoveFormat::csv);
        expectSameEverywhere({towerCode("classic", 3, 50), skip, 250'000}, cli::MoveFormat::csv,
                             pegLetters(3));
    }
}

TEST_F(LongOutput, PegNamesMayBeLongerThanAnyCachedText) {
    EXPECT_EQ(output("n=$(printf %040000d 0); hanoi solve 9 --format pairs --peg-names a$n,b$n,c$n | wc -c"),
              fmt::format("{}\n", 511 * (2 * 40'001 + 2)));
}

TEST_F(LongOutput, APipeThatDoesNotBlockLosesNothing) {
    write("expected", plainText({towerCode("classic", 3, 18)}, "sentences", pegLetters(3)));
    EXPECT_EQ(output("{ dd oflag=nonblock count=0 status=none; hanoi solve 18; } | "
                     "{ sleep 0.1; cmp - expected; }"),
              "");
}

TEST_F(LongOutput, MemoryDoesNotGrow) {
    EXPECT_EQ(output("ulimit -v 200000; hanoi solve 28 --format pairs | wc -c"), "1073741820\n");
}

TEST_F(LongOutput, EndsQuietlyWhenTheReaderLeavesMidway) {
    EXPECT_EQ(output("hanoi solve 64 | head -c 5000000 | wc -c"), "5000000\n");
}

TEST_F(LongOutput, AWriteErrorMidwayIsReported) {
    const auto [status, out, err] = run("ulimit -f 500; hanoi solve 20 >moves");
    EXPECT_EQ(status, 2);
    EXPECT_THAT(err, testing::HasSubstr("File too large"));
}

TEST_F(LongOutput, RefusalsNameTheSizeInTheChosenFormat) {
    const auto refusal = [&](const std::string& call) { return run("ulimit -f 1; " + call + " >moves").err; };
    EXPECT_THAT(refusal("hanoi solve 64"), testing::HasSubstr("(442.8 EB)"));
    EXPECT_THAT(refusal("hanoi solve 64 --format pairs --limit 1000000000000000000"),
                testing::HasSubstr("1,000,000,000,000,000,000 moves (4.0 EB)"));
    EXPECT_THAT(refusal("hanoi solve 10000 --format pairs"), testing::HasSubstr("7.98 x 10^3010 bytes"));
    EXPECT_THAT(onTerminal("hanoi solve 17 --format pairs"), testing::HasSubstr("131,071 moves (524.3 kB)"));
}

TEST_F(LongOutput, ProgressShowsOnATerminalOnlyAndIsErased) {
    const std::string slow = "hanoi solve 20 | { sleep 1.5; cat >/dev/null; }";
    EXPECT_THAT(onTerminal(slow),
                testing::MatchesRegex("(\rWritten [0-9]+%: [0-9,]+ of 1,048,575 moves)+\r +\r"));
    EXPECT_EQ(run(slow).err, "");
}

TEST(Sizes, AreRoundedIntoTheRightUnit) {
    EXPECT_EQ(words::bytes(1), "1 byte");
    EXPECT_EQ(words::bytes(999), "999 bytes");
    EXPECT_EQ(words::bytes(1000), "1.0 kB");
    EXPECT_EQ(words::bytes(999'999), "1.0 MB");
}

} // namespace
} // namespace hanoi
