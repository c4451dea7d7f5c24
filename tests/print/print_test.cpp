#include <bit>
#include <set>

#include <gmock/gmock.h>

#include "core/text.hpp"
#include "lesson/code/listing.hpp"
#include "notation/positions.hpp"
#include "notation/puzzles.hpp"
#include "print/handout.hpp"
#include "print/worksheet.hpp"
#include "support/brute_force.hpp"
#include "support/pseudo_language.hpp"

namespace hanoi::paper {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> allBetween(const std::string& html, const std::string& open,
                                    const std::string& close) {
    std::vector<std::string> found;
    for (auto at = html.find(open); at != std::string::npos; at = html.find(open, at)) {
        at += open.size();
        found.push_back(html.substr(at, html.find(close, at) - at));
    }
    return found;
}

std::vector<std::string> blanksOf(const std::string& html) {
    return allBetween(html, R"(<span class="blank">)", "</span>");
}

void expectSelfContained(const std::string& html) {
    for (const char* outside : {"<script", "<link", "<img", "src=", "@import", "url(http"})
        EXPECT_THAT(html, Not(HasSubstr(outside)));
    const auto named = allBetween(html, " id=\"", "\"");
    const std::set<std::string> ids(named.begin(), named.end());
    EXPECT_EQ(ids.size(), named.size());
    for (const auto& targets : {allBetween(html, "url(#", ")"), allBetween(html, "href=\"#", "\"")})
        for (const std::string& target : targets)
            EXPECT_TRUE(ids.contains(target)) << target;
    for (const std::string tag : {"section", "div", "table", "figure", "svg", "ol", "ul"})
        EXPECT_EQ(allBetween(html, '<' + tag, ">").size(), allBetween(html, "</" + tag, ">").size()) << tag;
}

void expectShortestAndLegal(const Worksheet::Ending& ending) {
    Position position = ending.puzzle.start();
    for (const auto& [disc, move] : ending.moves) {
        const auto reachable = test::neighbours(Rules(), toText(position));
        EXPECT_EQ(position.pegOf(disc), move.from);
        position.place(disc, move.to);
        EXPECT_THAT(reachable, testing::Contains(toText(position)));
    }
    EXPECT_TRUE(ending.puzzle.isGoal(position));
    EXPECT_EQ(ending.moves.size(), test::bruteForceDistance(ending.puzzle));
}

TEST(Worksheets, AnswersAgreeWithBruteForceAndArithmetic) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        const Worksheet sheet = worksheetFor(seed);
        for (const auto& ending : sheet.endings)
            expectShortestAndLegal(ending);
        EXPECT_EQ(sheet.moves.size(), Worksheet::towerDiscs);
        for (const auto& [number, disc] : sheet.moves)
            EXPECT_EQ(numberOf(disc), std::countr_zero(number) + 1);
        for (const auto& column : sheet.table)
            EXPECT_EQ(column.moves, Count((1U << column.discs) - 1));
    }
}

TEST(Worksheets, ASeedIsTheSameSheetForEver) {
    const Worksheet sheet = worksheetFor(7);
    std::vector<std::string> drawn;
    drawn.reserve(sheet.endings.size() + sheet.moves.size());
    for (const auto& ending : sheet.endings)
        drawn.push_back(toCode(ending.puzzle));
    for (const auto& move : sheet.moves)
        drawn.push_back(std::to_string(move.number));
    for (const auto& column : sheet.table)
        drawn.push_back((column.asksDiscs ? "?" : "") + std::to_string(column.discs));
    for (const std::size_t gap : sheet.gaps)
        drawn.push_back(std::to_string(gap));
    EXPECT_EQ(text::join(drawn, " "), "classic/3/CBB/AAA classic/3/BCCC/AAAA classic/3/ABCAB/AAAAA "
                                      "48 56 32 6 28 1 1 2 3 4 ?7 ?8 9 11 0 1 0 1 0");
}

TEST(Worksheets, TheKeyIsTheSheetWithEveryBlankFilled) {
    const Worksheet sheet = worksheetFor(7);
    const std::string empty = toHtml(sheet, false);
    const std::string key = toHtml(sheet, true);
    EXPECT_THAT(blanksOf(empty), AllOf(testing::Each(""), testing::SizeIs(blanksOf(key).size())));
    EXPECT_THAT(blanksOf(key), testing::Each(Not("")));
    const auto [disc, move] = sheet.endings.front().moves.front();
    const std::size_t length = sheet.endings.front().moves.size();
    EXPECT_EQ(blanksOf(key).at(0), std::to_string(numberOf(disc)));
    EXPECT_EQ(blanksOf(key).at(length), toText(move.from));
    EXPECT_EQ(blanksOf(key).at(2 * length), toText(move.to));
    EXPECT_THAT(empty, AllOf(HasSubstr("<h1>Worksheet 7</h1>"), Not(HasSubstr("{0}")), Not(HasSubstr("`"))));
    expectSelfContained(empty);
    expectSelfContained(key);
}

TEST(Handout, HasTheWholeLessonInOneFile) {
    const std::string html = handout(lesson::chapters());
    expectSelfContained(html);
    for (const auto& chapter : lesson::chapters())
        for (const auto& step : chapter.steps)
            for (const auto& paragraph : step.body)
                EXPECT_NE(html.find(toHtml(paragraph.text)), std::string::npos) << step.id;
    EXPECT_EQ(allBetween(html, "<a id=\"q", "\""), allBetween(html, "<a id=\"a", "\""));
}

TEST(Handout, ABlockMovesAsOne) {
    const std::string html = handout(std::span(lesson::chapters()).subspan(2, 1));
    EXPECT_THAT(allBetween(html, "<a id=\"a1.1\"", "</div>").at(0), HasSubstr("<strong>3 moves:"));
    EXPECT_THAT(allBetween(html, "<figure>", "</svg>").at(0),
                testing::AllOf(HasSubstr("position AAAA"), HasSubstr(">1</text>")));
}

TEST(Handout, AnswersComeLastAndFiguresAreNotRepeated) {
    const std::vector chapters{lesson::parseChapter(R"(# One {#one}
## First {#first}
Is 1 < 2?
```board
puzzle: 2
mode: play
```
```solve
Solve it.
done: Solved.
```
## Second {#second}
Again.
```board
puzzle: 2
```
```choice
Which peg?
- Left | Not that.
+ Right | Just so.
```
)")
                                   .value()};
    const std::string html = text::replaceAll(handout(chapters), "\u2060", "");
    const auto answers = html.find("id=\"answers\"");
    EXPECT_THAT(
        html.substr(0, answers),
        AllOf(HasSubstr("1 &lt; 2"), HasSubstr("<li>Left</li><li>Right</li>"), Not(HasSubstr("Just so."))));
    EXPECT_THAT(html.substr(answers),
                AllOf(HasSubstr("A→B, A→C, B→C"), HasSubstr("Just so."), Not(HasSubstr("Left"))));
    EXPECT_EQ(allBetween(html, "<figure", ">").size(), 1);
}

TEST(Paper, TakesEveryWordFromTheCatalogue) {
    std::string code = "Python Java check FILE discs";
    for (const auto language : lesson::code::everyLanguage)
        code += ' ' + toSource(programOf(lesson::code::functionFor(3), language));
    const test::PseudoLanguage pseudo;
    for (const std::string& html : {handout(lesson::chapters()), toHtml(worksheetFor(7), true)})
        for (const std::string& shown : allBetween(
                 html.substr(html.find("<body>"), html.find("</html>") - html.find("<body>")), ">", "<"))
            if (!shown.starts_with("http")) {
                EXPECT_THAT(test::untranslated(shown, "quot amp lt gt " + code), testing::IsEmpty()) << shown;
            }
}

} // namespace
} // namespace hanoi::paper
