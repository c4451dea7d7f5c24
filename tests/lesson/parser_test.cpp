#include <gmock/gmock.h>

#include "lesson/directives.hpp"
#include "support/values.hpp"

namespace hanoi::lesson {
namespace {

constexpr std::string_view sampleChapter = R"(# Title {#chapter}
## First {#first}
Some *soft*
words.

`H_1 = 1`

1. one
2. two

- point

```board
puzzle: classic/3/BB/AA
mode: play
strict
depth: 2
show: calls
```
```number
How many?
+ {{moves 2}} | Yes,
  indeed.
- 2 | No.
low: More: try again.
```
## Second {#second}
)";

TEST(Parser, ReadsParagraphsBoardsAndTasks) {
    const Chapter chapter = parseChapter(sampleChapter).value();
    EXPECT_EQ(chapter.title, "Title");
    ASSERT_EQ(chapter.steps.size(), 2);
    const Step& step = chapter.steps.front();
    EXPECT_EQ(step.id, "chapter/first");
    ASSERT_EQ(step.body.size(), 5);
    EXPECT_EQ(toHtml(step.body[0].text), "Some <em>soft</em> words.");
    EXPECT_EQ(step.body[1].kind, Paragraph::Kind::formula);
    EXPECT_EQ(step.body[3].number, 2);
    EXPECT_EQ(step.body[4].kind, Paragraph::Kind::bullet);
    EXPECT_EQ(step.body[4].number, 0);
    const Stage stage = step.stage.value_or(Stage{});
    EXPECT_EQ(stage.puzzle, test::puzzle("classic/3/BB/AA"));
    EXPECT_TRUE(stage.strict && stage.depth == 2 && stage.companion == Companion::calls);
    const Task& task = step.tasks.at(0);
    EXPECT_EQ(toPlainText(task.options.at(0).answer), "3");
    EXPECT_EQ(toPlainText(task.options.at(0).reply), "Yes, indeed.");
    EXPECT_FALSE(task.options.at(1).right);
    EXPECT_EQ(toPlainText(task.low), "More: try again.");
}

TEST(Parser, RefusesABrokenOutline) {
    for (const char* markdown : {"# No id", "# A {#a}\nText before a step", "# A {#a}\n## No id",
                                 "## Before the chapter {#b}", "# A {#a}\n## B {#b}\n# Again {#c}"})
        EXPECT_EQ(test::faultOf(parseChapter(markdown)), Fault::lessonOutline) << markdown;
}

TEST(Parser, NamesTheLineOfABadDirective) {
    const std::vector<std::pair<std::string, Fault>> blocks{{"quiz\nWhat?", Fault::unknownChoice},
                                                            {"board\ncolour: red", Fault::unknownChoice},
                                                            {"board\nmode: fast", Fault::unknownChoice},
                                                            {"board\ndepth: deep", Fault::notANumber},
                                                            {"solve\nGo.\nok: Good.", Fault::unknownChoice}};
    for (const auto& [block, fault] : blocks) {
        const auto chapter = parseChapter("# A {#a}\n## B {#b}\n```" + block + "\n```\n");
        ASSERT_EQ(test::faultOf(chapter), fault) << block;
        EXPECT_EQ(chapter.error().line, 3);
    }
}

TEST(Parser, FillsInValuesFromTheEngine) {
    EXPECT_EQ(withValues("{{moves 10}} {{moves 8 4}} {{positions 4}} {{disc 40}} {{binary 12}}").value(),
              "1,023 33 81 4 1100");
    EXPECT_EQ(withValues("{{moves 10 + 1}} {{moves 2 4 + moves 4}} {{minutes 10}} {{hours 64 4}}").value(),
              "1,024 18 17 5");
    EXPECT_EQ(test::faultOf(withValues("{{moves 3 +}}")), Fault::unknownChoice);
    EXPECT_EQ(test::faultOf(withValues("{{steps 3}}")), Fault::unknownChoice);
    EXPECT_EQ(test::faultOf(withValues("{{moves 3 2}}")), Fault::outOfRange);
}

TEST(Parser, FindsAChapterByNumberIdOrTitle) {
    for (const char* name : {"5", "proof", " the PROOF "})
        EXPECT_EQ(chapterNamed(name).value(), 4) << name;
    EXPECT_EQ(test::faultOf(chapterNamed("99")), Fault::outOfRange);
    EXPECT_EQ(test::faultOf(chapterNamed("poof")), Fault::unknownChoice);
}

TEST(Formulas, KeepTheirMeaningInPlainText) {
    EXPECT_EQ(toPlainText(parseFormula("2^n - 1")), "2^n - 1");
    EXPECT_EQ(toPlainText(parseFormula("2^127 - 1")), "2^127 - 1");
    EXPECT_EQ(toPlainText(parseFormula("2^{n-1}")), "2^(n-1)");
    EXPECT_EQ(toPlainText(parseFormula("H_n = 2H_{n-1} + 1")), "H(n) = 2H(n-1) + 1");
}

TEST(Formulas, HaveRealScriptsAndSignsInHtml) {
    EXPECT_EQ(toHtml(parseFormula("2^n - 1")), "2<sup><i>n</i></sup>\u00a0−\u00a01");
    EXPECT_EQ(toHtml(parseFormula("2*H_{k+1}")), "2×<i>H</i><sub><i>k</i>+1</sub>");
    EXPECT_EQ(toHtml(parseProse("1 < 2 & [**so**](https://example.org)")),
              "1 &lt; 2 &amp; <a href=\"https://example.org\"><strong>so</strong></a>");
}

} // namespace
} // namespace hanoi::lesson
