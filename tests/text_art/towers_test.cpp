#include "text_art/towers.hpp"

#include <regex>
#include <sstream>

#include <gmock/gmock.h>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "support/property.hpp"
#include "support/values.hpp"

namespace hanoi {
namespace {

using testing::HasSubstr;

constexpr std::string_view plainFile = "peg |\ndisc (=1=)\nbase --+--\ngoal goal\n";

TEST(Towers, StandSideBySide) {
    EXPECT_EQ(drawTowers(test::position("ACC"), 3, Style::ascii(), {.goalPegs = {Peg::c}}), R"(
       |            |            |
       |            |            |
       |            |          (=1=)
   (===3===)        |         (==2==)
  -----+-----  -----+-----  -----+-----
       A            B            C
                               goal
)");
}

TEST(Towers, ShowAHeldDiscAboveItsPeg) {
    EXPECT_EQ(drawTowers(test::position("BB"), 3, Style::unicode(), {.held = Disc::smallest}),
              "               ▐█1█▌\n"
              "      ┃          ┃          ┃\n"
              "      ┃          ┃          ┃\n"
              "      ┃       ▐██2██▌       ┃\n"
              "  ▀▀▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀▀▀\n"
              "      A          B          C\n");
}

TEST(Towers, TenDiscsFitEightyColumns) {
    EXPECT_THAT(drawTowers(Position::tower(10, Peg::a), 3, Style::ascii()),
                HasSubstr("(=========10==========)"));
}

TEST(Towers, BecomeAListWhereTheyDoNotFit) {
    EXPECT_EQ(drawTowers(test::position("AAAAAAAAACC"), 3, Style::ascii(),
                         {.columns = 20, .held = Disc::smallest, .goalPegs = {Peg::c}}),
              "A      | 11 10 9 8 7\n"
              "       | 6 5 4 3\n"
              "B      |\n"
              "C goal | 2 (1)\n");
}

TEST(Towers, CopeWithTheLimits) {
    EXPECT_THAT(drawTowers(Position(), 3, Style::ascii()), HasSubstr("   |        |        |\n"));
    const std::string most =
        drawTowers(Position::tower(limits::discs, pegAt(25)), limits::pegs, Style::ascii());
    EXPECT_THAT(most, HasSubstr("Y |\nZ | 10000 9999 "));
    EXPECT_THAT(most, testing::EndsWith(" 2 1\n"));
}

TEST(Towers, ColourAddsOnlyEscapes) {
    const auto draw = [](Colours colours) {
        return drawTowers(test::position("ABC"), 3, Style::unicode(), {.colours = colours});
    };
    for (const Colours colours : {Colours::basic, Colours::palette, Colours::full})
        EXPECT_EQ(std::regex_replace(draw(colours), std::regex("\x1b\\[[0-9;]*m"), ""), draw(Colours::none));
    // Disc 1 is a black number on yellow.
    EXPECT_THAT(draw(Colours::full), HasSubstr("\x1b[38;2;0;0;0m\x1b[48;2;246;213;92m1\x1b[0m"));
    EXPECT_THAT(draw(Colours::basic), HasSubstr("\x1b[30m\x1b[43m1\x1b[0m"));
    EXPECT_THAT(draw(Colours::palette), HasSubstr("\x1b[38;5;16m\x1b[48;5;221m1\x1b[0m"));
}

RC_GTEST_PROP(Towers, FitTheColumnsAndShowEachDiscOnce, ()) {
    const std::size_t discs = test::anyNumber(0, 30);
    const std::size_t pegs = test::anyNumber(3, 8);
    const std::size_t columns = test::anyNumber(16, 300);
    std::string drawn = drawTowers(test::anyPosition(discs, pegs), pegs, Style::unicode(),
                                   {.columns = columns, .goalPegs = {Peg::a}});
    for (const std::string_view line : text::split(drawn, '\n'))
        RC_ASSERT(text::width(line) <= columns);

    std::ranges::replace_if(drawn, std::not_fn(text::isDigit), ' ');
    std::istringstream numbers(drawn);
    std::vector<int> times(discs);
    for (std::size_t number = 0; numbers >> number;)
        ++times.at(number - 1);
    RC_ASSERT(times == std::vector<int>(discs, 1));
}

TEST(Style, ReadsTheSameHoweverItWasSaved) {
    for (const std::string& file : {
             std::string(plainFile),
             text::replaceAll(std::string(plainFile), "\n", " \r\n"),
             std::string("# mine\n\n  GOAL\tgoal\rBase\u00a0--+--\rdisc   (=1=)\rpeg |"),
         })
        EXPECT_EQ(parseStyle(file).value(), Style::ascii()) << file;
}

TEST(Style, MayDrawWithHashesAndSpaces) {
    const Style style = parseStyle("peg #\ndisc < 1 >\nbase #####").value();
    const std::string drawn = drawTowers(test::position("AA"), 3, style, {.goalPegs = {Peg::a}});
    EXPECT_THAT(drawn, HasSubstr("   <  2  >       #"));
    EXPECT_THAT(drawn, testing::EndsWith("      *\n"));
}

TEST(Style, ErrorsHaveALineAndACause) {
    const std::vector<std::tuple<std::string, std::uint64_t, Fault>> cases{
        {"", 1, Fault::styleMissingPart},
        {"peg |\ndisc (=1=)\n", 2, Fault::styleMissingPart},
        {"# mine\n\npole |", 3, Fault::styleUnknownPart},
        {"peg: |", 1, Fault::styleUnknownPart},
        {"peg |\r\npeg !", 2, Fault::styleRepeatedPart},
        {"peg", 1, Fault::styleBadPeg},
        {"peg ||", 1, Fault::styleBadPeg},
        {"disc (===)", 1, Fault::styleBadDisc},
        {"disc (1)", 1, Fault::styleBadDisc},
        {"base ---", 1, Fault::styleBadBase},
        {"goal put it all here", 1, Fault::styleBadGoal},
        {"peg 塔", 1, Fault::styleBadCharacter},
        {"base \x1b[31m", 1, Fault::styleBadCharacter},
    };
    for (const auto& [file, line, fault] : cases) {
        const auto style = parseStyle(file);
        ASSERT_EQ(test::faultOf(style), fault) << file;
        EXPECT_EQ(style.error().line, line) << file;
    }
    EXPECT_EQ(test::faultOf(parseStyle(std::string(limits::styleBytes + 1, '\n'))), Fault::fileTooLarge);
}

} // namespace
} // namespace hanoi
