#include <gmock/gmock.h>

#include "support/process.hpp"

namespace hanoi {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class JourneyAndDaily : public testing::Test, public test::Shell {};

TEST_F(JourneyAndDaily, TheListHasTheStarsOfGamesThatWerePlayed) {
    const std::string played = output("hanoi journey --ui lines", "\nac\nyes\nac\ncb\nac\nbc\nno\n");
    EXPECT_THAT(played, HasSubstr("Stage 2: Make way"));
    EXPECT_THAT(played, HasSubstr("Three stars for 3 moves, two for up to 5"));
    EXPECT_THAT(
        output("hanoi journey --list | sed -n 1,3p"),
        ContainsRegex("^1 +classic/3/A/C +3/3.*\n2 +classic/3/AA/CC +2/3.*\n3 +classic/3/AA/BB +0/3"));
}

TEST_F(JourneyAndDaily, TodayIsTheLocalDay) {
    for (const std::string zone : {"TZ=EAST-14 ", "TZ=WEST+12 "}) {
        const std::string ofDate = "export " + zone + "; hanoi daily --code --date `date +%F`";
        const std::string before = output(ofDate);
        const std::string today = output(zone + "hanoi daily --code");
        EXPECT_THAT(today, testing::AnyOf(before, output(ofDate))) << "midnight may pass";
    }
}

TEST_F(JourneyAndDaily, APipeCanSolveADayAndShareIt) {
    const std::string date = " --date 2026-12-28";
    EXPECT_THAT(
        output("(hanoi solve `hanoi daily --code" + date + "`; echo yes) | hanoi daily --ui spoken" + date),
        HasSubstr("28 December 2026\n★★★"));
}

TEST_F(JourneyAndDaily, RefuseWhatIsNoStageAndNoDate) {
    for (const char* call :
         {"journey 0", "journey 99 --list", "daily --date 2025-02-29", "daily --date 25-1-1"}) {
        const test::Finished finished = run(std::string("hanoi ") + call);
        EXPECT_EQ(finished.status, 2) << call;
        EXPECT_EQ(finished.out, "") << call;
    }
}

} // namespace
} // namespace hanoi
