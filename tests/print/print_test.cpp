#include <bit>
#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include "core/text.hpp"
#include "lesson/code/listing.hpp"
#include "notation/positions.hpp"
#include "notation/puzzles.hpp"
#include "print/forms.hpp"
#include "print/handout.hpp"
#include "print/worksheet.hpp"
#include "support/brute_force.hpp"
#include "support/pseudo_language.hpp"

namespace hanoi::paper {
namespace {

using testing::AllOf;
using testing::ElementsAre;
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
    const std::string empty = toHtml({&sheet, 1}, false);
    const std::string key = toHtml({&sheet, 1}, true);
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

TEST(Worksheets, TheKeyAloneHasEachPuzzlesCode) {
    const Worksheet sheet = worksheetFor(7);
    EXPECT_THAT(toHtml({&sheet, 1}, true), HasSubstr("hanoi check --puzzle classic/3/BCCC/AAAA<"));
    EXPECT_THAT(toHtml({&sheet, 1}, false), Not(HasSubstr("hanoi check")));
}

std::string sheetOn(const std::string& chapters, bool key, std::uint64_t seed = 7) {
    return worksheetFile(seed, chapters, {}, key).value();
}

TEST(Worksheets, AskOnlyWhatTheChaptersTeach) {
    const auto titles = [](const char* chapters) {
        return allBetween(sheetOn(chapters, false), "<h2>", "<");
    };
    EXPECT_THAT(titles("3-5"),
                ElementsAre("Finish the position", "Three steps", "Fill in the table", "Complete the proof"));
    EXPECT_THAT(titles("patterns"), ElementsAre("Which disc moves?"));
    EXPECT_THAT(titles("fourth-peg"), ElementsAre("Compare the splits"));
}

TEST(Worksheets, EveryChapterHasEnoughDifferentCopiesAndTheyAreRight) {
    for (std::size_t chapter = 0; chapter < lesson::chapters().size(); ++chapter) {
        SCOPED_TRACE(chapter);
        const auto route = lesson::chapterRange(chapter, chapter);
        // Without an exercise, the search for a second copy would not end.
        ASSERT_THAT(blanksOf(toHtml(worksheetsFor(7, route, 1), true)), Not(testing::IsEmpty()));
        const auto sheets = worksheetsFor(7, route, mostCopies);
        EXPECT_EQ(sheets.at(1), worksheetsFor(7, route, 2).back());
        for (const Worksheet& sheet : sheets) {
            EXPECT_EQ(std::ranges::count(sheets, sheet), 1);
            for (const auto& ending : sheet.adjacentEndings)
                EXPECT_EQ(ending.moves.size(), test::bruteForceDistance(ending.puzzle));
            for (const auto& column : sheet.adjacentTable)
                EXPECT_EQ(column.moves.toDouble(), std::pow(3, column.discs) - 1);
        }
    }
    expectSelfContained(worksheetFile(7, {}, "3", true).value());
}

TEST(Worksheets, NoGapOfANewProofIsPrintedOnItsSheet) {
    for (std::uint64_t seed = 0; seed < 20; ++seed)
        for (const std::string& gap : blanksOf(sheetOn("proof", true, seed)))
            EXPECT_THAT(sheetOn("proof", false, seed), Not(HasSubstr(gap)));
}

TEST(Worksheets, NewExercisesHaveTheAnswersWorkedOutByHand) {
    const auto answers = [](const Worksheet& sheet) {
        return text::join(blanksOf(toHtml({&sheet, 1}, true)), ",");
    };
    EXPECT_EQ(answers({.temples = {{14, 16383, false}}}), "5");
    EXPECT_EQ(answers({.jobs = {{4, {Peg::b, Peg::a}}}}),
              "3 discs from B to C,disc 4 from B to A,3 discs from C to A");
    EXPECT_EQ(answers({.splitDiscs = 8, .parked = {3}}), "31,41");
    EXPECT_EQ(answers({.trace = Worksheet::Trace{{3, {Peg::a, Peg::c}}, 5}}), "2,1,B,B,C,A,A,C");
}

TEST(Handout, HasTheWholeLessonInOneFile) {
    const std::string html = handout(lesson::wholeLesson(), true);
    expectSelfContained(html);
    for (const lesson::Place place : lesson::wholeLesson()) {
        const Form form = formOf(lesson::stepAt(place));
        for (const auto& paragraph : form.step.body)
            EXPECT_TRUE(form.omitted || html.find(toHtml(paragraph.text)) != std::string::npos)
                << form.step.id;
    }
    EXPECT_EQ(allBetween(html, "<a id=\"q", "\""), allBetween(html, "<a id=\"a", "\""));
}

TEST(Handout, AChapterKeepsItsNumbersAndItsStepsTakeTheirForms) {
    const std::string html = handout(lesson::chapterRange(2, 2), true);
    EXPECT_THAT(html, AllOf(HasSubstr("Chapter 3 of"), Not(HasSubstr("Chapter 4 of"))));
    EXPECT_THAT(allBetween(html, "<a id=\"a3.1\"", "</div>").at(0), HasSubstr("<strong>Peg A<"));
    EXPECT_THAT(allBetween(html, "<figure>", "</svg>").at(0),
                AllOf(HasSubstr("position AAAA"), HasSubstr(">1</text>")));
}

TEST(Handout, AnswersComeLastOrNotAtAll) {
    const auto route = lesson::chapterRange(0, 0);
    const std::string html = text::replaceAll(handout(route, true), "\u2060", "");
    const auto answers = html.find("id=\"answers\"");
    EXPECT_GT(html.find("A→B, A→C, B→C"), answers);
    EXPECT_THAT(html.substr(answers), HasSubstr("A→B, A→C, B→C"));
    const std::string bare = handout(route, false);
    expectSelfContained(bare);
    EXPECT_THAT(bare, AllOf(HasSubstr("<li>C to B</li>"), Not(HasSubstr("→")), Not(HasSubstr("Answers"))));
}

TEST(Handout, EveryFormIsOfAStepAndHasKnownFlags) {
    for (const lesson::Step& form : writtenForms()) {
        const auto words = text::split(form.id, ' ');
        EXPECT_TRUE(std::ranges::any_of(lesson::wholeLesson(), [&](lesson::Place place) {
            return lesson::stepAt(place).id == words.front();
        })) << form.id;
        for (const std::string_view flag : std::span(words).subspan(1))
            EXPECT_THAT(flag, testing::AnyOf(".unpictured", ".omitted", ".rewritten", ".added", ".unasked"));
    }
}

TEST(Paper, TakesEveryWordFromTheCatalogue) {
    std::string code = "Python Java check FILE discs";
    for (const auto language : lesson::code::everyLanguage)
        code += ' ' + toSource(programOf(lesson::code::functionFor(3), language));
    const test::PseudoLanguage pseudo;
    for (const std::string& html :
         {handout(lesson::wholeLesson(), true), worksheetFile(7, {}, {}, true).value(),
          worksheetFile(7, {}, "2", true).value()})
        for (const std::string& shown : allBetween(
                 html.substr(html.find("<body>"), html.find("</html>") - html.find("<body>")), ">", "<"))
            if (!shown.starts_with("http") && !shown.starts_with("hanoi check")) {
                EXPECT_THAT(test::untranslated(shown, "quot amp lt gt " + code), testing::IsEmpty()) << shown;
            }
}

} // namespace
} // namespace hanoi::paper
