#include <gmock/gmock.h>

#include "support/process.hpp"

namespace hanoi {
namespace {

using testing::HasSubstr;

/// A thread's stack is as large as the first limit, so none fits in the second. This holds for root too,
/// whom a limit on processes does not bind.
constexpr std::string_view withoutThreads = "ulimit -s 2000000 -v 1000000; ";

TEST(Scarcity, SearchesGiveTheSameOnOneThread) {
    const test::Shell shell;
    for (const char* call :
         {"hanoi count 11 --pegs 4 --rules adjacent", "hanoi solve 11 --pegs 4 --rules adjacent"})
        EXPECT_EQ(shell.output(std::string(withoutThreads) + call), shell.output(call)) << call;
}

TEST(Scarcity, AGameHasItsCoachOnOneThread) {
    const auto play = [](std::string_view limits) {
        return test::Shell().output(std::string(limits) + "hanoi play 5 --pegs 4 --ui lines", "ab\nhint\n");
    };
    EXPECT_EQ(play(withoutThreads), play(""));
}

TEST(Scarcity, RunningOutOfMemoryIsAnOrdinaryFailure) {
    const test::Shell shell;
    shell.write("huge.json", R"({"history":")" + std::string(std::size_t{40} << 20, 'A') + R"("})");
    for (const char* call :
         {"hanoi play --load huge.json --ui lines", "hanoi count 16 --pegs 4 --rules adjacent"}) {
        const auto [status, out, err] = shell.run(std::string("ulimit -v 80000; ") + call);
        EXPECT_EQ(status, 2) << call;
        EXPECT_THAT(err, HasSubstr("not enough memory")) << call;
    }
}

} // namespace
} // namespace hanoi
