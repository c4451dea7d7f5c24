#include "play/daily.hpp"

#include <map>

#include <gtest/gtest.h>

#include "notation/puzzles.hpp"
#include "play/stars.hpp"
#include "support/brute_force.hpp"

namespace hanoi {
namespace {

using namespace std::chrono;

TEST(DailyPuzzle, IsWhatItAlwaysWas) {
    const std::map<Day, std::string> golden{
        {1y / 1 / 1, "classic/3/BABB/AAAA"},          {2026y / 12 / 28, "classic/3/BCBC/AAAA"},
        {2026y / 12 / 29, "classic/4/AAADAC/BBBBBB"}, {2026y / 12 / 30, "classic/3/CBAAB/AAAAA"},
        {2026y / 12 / 31, "classic/3/CCCBC/BBCBA"},   {2027y / 1 / 1, "adjacent/3/CBAC/BCBA"},
        {2027y / 1 / 2, "classic/3/CCAAAA/AAAAAA"},   {2027y / 1 / 3, "cyclic/3/CBBCA/AAAAA"},
        {2028y / 2 / 29, "classic/4/DCDABC/AAAAAA"},  {9999y / 12 / 31, "adjacent/3/ACAC/CACC"},

    };
    for (const auto& [day, code] : golden)
        EXPECT_EQ(toCode(dailyPuzzle(day).puzzle), code);
}

TEST(DailyPuzzle, HasTheMinimumThatItStates) {
    for (Day day = 2026y / 12 / 28; day < Day(2027y / 2 / 8); day += days(1))
        EXPECT_EQ(dailyPuzzle(day).minimum, test::bruteForceDistance(dailyPuzzle(day).puzzle));
}

/// Long enough for each family to go through all its goals several times.
TEST(DailyPuzzle, GrowsThroughTheWeekAndNeverReturnsWithinAYear) {
    std::map<std::string, Day> lastSeen;
    std::size_t dayBefore = 0;
    for (Day day = 2024y / 1 / 1; day < Day(2064y / 1 / 1); day += days(1)) {
        const auto [puzzle, minimum] = dailyPuzzle(day);
        ASSERT_GT(minimum, weekday(day) == Monday ? 4 : dayBefore);
        ASSERT_LE(dayBefore = minimum, 80U);
        const auto [seen, isNew] = lastSeen.try_emplace(toCode(puzzle), day);
        ASSERT_TRUE(isNew || day - std::exchange(seen->second, day) > days(366)) << seen->first;
    }
}

TEST(Stars, TellANearMissFromALongWayRound) {
    EXPECT_EQ(starsFor(7, 7, false), 3U);
    EXPECT_EQ(starsFor(9, 7, false), 2U);
    EXPECT_EQ(starsFor(11, 7, false), 2U);
    EXPECT_EQ(starsFor(12, 7, false), 1U);
    EXPECT_EQ(starsFor(17, 7, false), 1U);
    EXPECT_EQ(starsFor(7, 7, true), 1U);
    EXPECT_EQ(starsFor(7, std::nullopt, false), 1U);
}

} // namespace
} // namespace hanoi
