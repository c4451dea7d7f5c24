#include "formats/plan.hpp"

#include <set>

#include <gmock/gmock.h>

#include "core/text.hpp"
#include "support/values.hpp"

namespace hanoi::study {
namespace {

using testing::ElementsAre;

/// As "row column", if it has them.
std::string placeOf(const Problem& problem) {
    std::vector<std::string> place;
    for (const auto& [name, value] : problem.details)
        if (std::string_view(name) == "row" || std::string_view(name) == "column")
            place.push_back(value);
    return text::join(place, " ");
}

std::vector<std::size_t> rowsOf(const Plan& plan) {
    std::vector<std::size_t> rows(plan.trials.size());
    std::ranges::transform(plan.trials, rows.begin(), &Trial::row);
    return rows;
}

constexpr const char* usualPlan = "puzzle,max_moves,time_limit,practice,help,instructions,group\n"
                                  "3,+2,1.5,yes,no,\"One, \"\"two\"\"\nthree\",a\n"
                                  "\"classic/3/AB/BB,CC\",9,,,yes,,b\n";

TEST(Plan, ReadsEveryColumn) {
    const Plan plan = readPlan({usualPlan}).value();
    EXPECT_THAT(rowsOf(plan), ElementsAre(2, 3));
    const Trial& first = plan.trials[0];
    EXPECT_EQ(first.setup.puzzle(), Puzzle::standard(3));
    EXPECT_EQ(first.maxMoves->given(7), 9);
    EXPECT_EQ(first.timeLimit, Duration(1500));
    EXPECT_TRUE(first.practice && !first.help);
    EXPECT_EQ(first.instructions, "One, \"two\"\nthree");
    const Trial& second = plan.trials[1];
    EXPECT_EQ(second.setup.puzzle().goals().size(), 2);
    EXPECT_EQ(second.maxMoves->given(7), 9);
    EXPECT_TRUE(second.help && !second.practice && !second.timeLimit);
    EXPECT_THAT(plan.copiedColumns, ElementsAre("group"));
    EXPECT_THAT(second.copied, ElementsAre("b"));
}

TEST(Plan, MeansTheSameHoweverItWasSaved) {
    const std::string usual = checksumOf(readPlan({usualPlan}).value());
    for (const char* saved :
         {"My study, part 1;;\r\n;;\r\nPUZZLE;Max moves;Time-Limit;Practice;Help;Instructions;Group;;\r\n"
          "3,0;'+2;1,5;TRUE;0;\"One, "
          "\"\"two\"\"\r\nthree\";a;;\r\n;;;\r\nCLASSIC/3/ab/bb,cc;9,00;;;Y;;b\r\n\r\n",
          "group\thelp\tpuzzle\tinstructions\tpractice\ttime_limit\tmax_moves\r"
          " a \tNo\t3\t\"One, \"\"two\"\"\rthree\"\tYes\t1.50\t+ 2\rb\tyes\tclassic/3/AB/BB,CC\t\t\t\t9"})
        EXPECT_EQ(checksumOf(readPlan({saved}).value()), usual) << saved;
    EXPECT_NE(checksumOf(readPlan({usualPlan, "2"}).value()), usual);
    EXPECT_NE(checksumOf(readPlan({usualPlan, {}, "0"}).value()), usual);
    EXPECT_NE(checksumOf(readPlan({text::replaceAll(usualPlan, "+2", "2")}).value()), usual);
}

TEST(Plan, NumbersRowsAsASpreadsheetDoes) {
    EXPECT_THAT(rowsOf(readPlan({"Title\n\npuzzle\n3\n\nclassic/3/AB/BB,CC\n"}).value()), ElementsAre(4, 6));
    EXPECT_THAT(rowsOf(readPlan({"sep=;\npuzzle;note\n3;\"a\nb\"\n4\n"}).value()), ElementsAre(2, 3));
}

TEST(Plan, KeepsCopiedNamesApartFromTheResults) {
    const Plan plan = readPlan({",puzzle,Minimum,note,note,,ms\n0,3,7,a,b,,\n"}).value();
    EXPECT_THAT(plan.copiedColumns, ElementsAre("column_1", "plan_Minimum", "note", "plan_note", "plan_ms"));
}

TEST(Plan, AnErrorNamesItsRowAndColumn) {
    using enum Fault;
    const std::vector<std::tuple<std::string, Fault, std::string>> wrong{
        {"puzzle\n3\nthree", notACode, "3 puzzle"},
        {"puzzle\n65", unplayableDiscs, "2 puzzle"},
        {"puzzle\nclassic/3/CC/CC", alreadySolved, "2 puzzle"},
        {"puzzle,note\n,x", planNoPuzzle, "2 puzzle"},
        {"puzzle,max_moves\n3,0", planBadMoves, "2 max_moves"},
        {"puzzle,max_moves\n3,7.5", planBadMoves, "2 max_moves"},
        {"puzzle,max_moves\n3,+", planBadMoves, "2 max_moves"},
        {"puzzle;max_moves\n3;1.000", planAmbiguousNumber, "2 max_moves"},
        {"puzzle,max_moves\ncyclic/6/AAAAAAAAAAAAAAAAAAAA/BBBBBBBBBBBBBBBBBBBB,+1", planNoMinimum,
         "2 max_moves"},
        {"puzzle,time_limit\n3,-1", planBadSeconds, "2 time_limit"},
        {"puzzle,time_limit\n3,0", planBadSeconds, "2 time_limit"},
        {"puzzle,time_limit\n3,1:30", planBadSeconds, "2 time_limit"},
        {"puzzle,help\n3,maybe", planNotYesOrNo, "2 help"},
        {"puzzle,help,Help\n3", planRepeatedColumn, "1 help"},
        {"puzzle,time_limit\n3,1,5", planExtraCell, "2 3"},
        {"puzzle,note\n3,\"open\n4,x", tableOpenQuote, "2 2"},
        {"puzzle,note\n3" + std::string(20'000, ','), tableTooWide, "2 16385"},
        {"", planNoHeader, ""},
        {"3\n4", planNoHeader, ""},
        {"puzzle\n\n", planNoTrials, ""},
        {"puzzle\n" + text::repeat("1\n", limits::planTrials + 1), planTooLong, ""}};
    for (const auto& [written, fault, place] : wrong) {
        const auto plan = readPlan({written});
        ASSERT_EQ(test::faultOf(plan), fault) << written.substr(0, 80);
        EXPECT_EQ(placeOf(plan.error()), place) << written.substr(0, 80);
    }
    EXPECT_TRUE(readPlan({"puzzle\n" + text::repeat("1\n", limits::planTrials)}));
}

TEST(Plan, ShufflesAroundThePracticeTrials) {
    const Plan plan = readPlan({"puzzle,practice\n1,yes\n2\n3\n4,yes\n5\n", {}, "7"}).value();
    std::set<std::vector<std::size_t>> orders;
    for (int participant = 0; participant < 100; ++participant) {
        const auto rows = rowsOf(orderedFor("P" + std::to_string(participant), plan));
        EXPECT_THAT(rows, testing::UnorderedElementsAre(2, 3, 4, 5, 6));
        EXPECT_TRUE(rows[0] == 2 && rows[3] == 5);
        orders.insert(rows);
    }
    EXPECT_EQ(orders.size(), 6);
}

TEST(Plan, CannotEndItsElementInAPage) {
    EXPECT_THAT(forPage({"</script><!--"}), testing::Not(testing::HasSubstr("<")));
}

} // namespace
} // namespace hanoi::study
