#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "lesson/formula.hpp"
#include "lesson_support.hpp"
#include "notation/typed.hpp"
#include "support/pseudo_language.hpp"
#include "support/values.hpp"
#include "words/numbers.hpp"

namespace hanoi::lesson {
namespace {

void forEachStep(void (*check)(const Step&)) {
    for (const Chapter& chapter : chapters()) {
        for (const Step& step : chapter.steps) {
            SCOPED_TRACE(step.id);
            check(step);
        }
    }
}

std::string bodyOf(const Step& step) {
    std::string body;
    for (const Paragraph& paragraph : step.body)
        body += toPlainText(paragraph.text) + ' ';
    return body;
}

bool hasOptions(const Task& task) {
    return task.kind == Task::Kind::choice || task.kind == Task::Kind::number ||
           task.kind == Task::Kind::formula;
}

bool fitsBoard(const Task& task, const Stage& stage) {
    switch (task.kind) {
    case Task::Kind::solve: return stage.mode == Stage::Mode::play && (task.slip.empty() || stage.strict);
    case Task::Kind::watch: return stage.mode == Stage::Mode::film;
    case Task::Kind::run: return stage.code && !stage.code->bug;
    case Task::Kind::date: return stage.companion == Companion::temple;
    case Task::Kind::split: return stage.companion == Companion::splits && stage.mode == Stage::Mode::film;
    default: return true;
    }
}

void lintOptions(const Task& task) {
    const bool number = task.kind == Task::Kind::number;
    std::set<std::string> texts{""};
    for (const Option& option : task.options) {
        const std::string answer = toPlainText(option.answer);
        EXPECT_TRUE(texts.insert(text::replaceAll(answer, ",", "")).second) << answer;
        EXPECT_TRUE(texts.insert(toPlainText(option.reply)).second) << answer;
        // A typed number picks a choice by its place, so no choice may be one.
        EXPECT_EQ(answer.find_first_not_of("0123456789,") == std::string::npos, number) << answer;
    }
    EXPECT_EQ(std::ranges::count_if(task.options, &Option::right), hasOptions(task) ? 1 : 0);
    EXPECT_EQ(task.low.empty(), !number);
    EXPECT_EQ(task.high.empty(), !number);
    EXPECT_EQ(task.other.empty(), task.kind != Task::Kind::formula);
    EXPECT_EQ(task.done.empty(), hasOptions(task));
}

/// Gives every wrong answer, and then the right one.
void answerEveryWay(Exercise& exercise) {
    std::vector<Option> options = exercise.task()->options;
    std::ranges::stable_sort(options, {}, &Option::right);
    const std::size_t before = exercise.tasksDone();
    for (const Option& option : options) {
        exercise.answer(toPlainText(option.answer), {});
        EXPECT_EQ(said(exercise), toPlainText(option.reply));
        EXPECT_EQ(exercise.tasksDone(), before + (option.right ? 1 : 0));
    }
}

void doTask(Exercise& exercise) {
    const Stage& stage = exercise.step().stage.value();
    switch (exercise.task()->kind) {
    case Task::Kind::solve: {
        const Puzzle puzzle = stage.block ? Puzzle::standard(2) : stage.puzzle;
        const Solution solution = Solver(puzzle).solve(puzzle.start()).value();
        for (Walk walk(solution); !walk.done();)
            carry(exercise, walk.takeMove().move);
        break;
    }
    case Task::Kind::watch: exercise.seekFilm(SIZE_MAX); break;
    case Task::Kind::run: exercise.finish(Task::Kind::run); break;
    case Task::Kind::date: exercise.answer("1883", {}); break;
    case Task::Kind::split: exercise.answer("4", {}); break;
    default: answerEveryWay(exercise);
    }
}

/// The moves that the rule without recursion allows, when disc 1 goes round that circle of pegs.
std::vector<DiscMove> allowedByRule(const Position& position, std::size_t made, const std::string& circle) {
    std::vector<DiscMove> moves = Rules().legalMoves(position);
    std::erase_if(moves, [&](const DiscMove& legal) {
        if (made % 2 == 1)
            return legal.disc == Disc::smallest;
        const std::string hop{letterOf(legal.move.from), ',', ' ', letterOf(legal.move.to)};
        return legal.disc != Disc::smallest || circle.find(hop) == std::string::npos;
    });
    return moves;
}

TEST(Content, HasShortChaptersWithUniqueIds) {
    ASSERT_EQ(chapters().size(), 9);
    EXPECT_EQ(chapters().at(6).id, "fourth-peg");
    std::set<std::string> ids;
    for (const Chapter& chapter : chapters()) {
        EXPECT_THAT(chapter.steps.size(), testing::AllOf(testing::Ge(4), testing::Le(12)));
        EXPECT_TRUE(ids.insert(chapter.id).second);
        EXPECT_EQ(chapter.steps.back().id, chapter.id + "/recap");
        for (const Step& step : chapter.steps)
            EXPECT_TRUE(ids.insert(step.id).second) << step.id;
    }
}

TEST(Content, BodiesFitBesideTheBoard) {
    forEachStep([](const Step& step) {
        EXPECT_THAT(bodyOf(step).size(), testing::AllOf(testing::Gt(0), testing::Le(330)));
    });
}

TEST(Content, EveryTaskFitsItsBoardAndHasItsReplies) {
    forEachStep([](const Step& step) {
        for (const Task& task : step.tasks) {
            EXPECT_TRUE(step.stage && fitsBoard(task, *step.stage));
            lintOptions(task);
            // A terminal numbers the choices, so "2" must not be one of them.
            for (const Option& option : task.options)
                EXPECT_EQ(parseTypedNumber(toPlainText(option.answer)).has_value(),
                          task.kind == Task::Kind::number);
        }
    });
}

TEST(Content, EveryBoardHasWhatItsSettingsNeed) {
    forEachStep([](const Step& step) {
        const Stage stage = step.stage.value_or(Stage{});
        const bool play = stage.mode == Stage::Mode::play;
        EXPECT_TRUE(stage.depth > 0 ||
                    (stage.companion != Companion::calls && stage.companion != Companion::terms));
        EXPECT_EQ(stage.rows > 0, stage.companion == Companion::table);
        const bool needsStrict = stage.block || (play && stage.depth > 0);
        EXPECT_TRUE(stage.strict || !needsStrict);
        EXPECT_TRUE(play ? stage.after == 0 : !stage.strict);
    });
}

TEST(Content, EveryStepCanBeCompleted) {
    forEachStep([](const Step& step) {
        Exercise exercise(step);
        EXPECT_EQ(exercise.view({}).has_value(), step.stage.has_value());
        for (std::size_t done = 1; done <= step.tasks.size(); ++done) {
            doTask(exercise);
            ASSERT_EQ(exercise.tasksDone(), done);
            EXPECT_EQ(words::reply(exercise).tone, words::Tone::success);
        }
    });
}

TEST(Content, IsAllInTheCatalogueAndCanBeCompletedInAnotherLanguage) {
    const test::PseudoLanguage pseudo;
    forEachStep([](const Step& step) {
        std::string all = step.title;
        const auto add = [&all](const Prose& prose) {
            for (const Span& span : prose)
                all += span.formula || span.text == span.link ? "" : ' ' + span.text;
        };
        for (const Paragraph& paragraph : step.body)
            add(paragraph.text);
        Exercise exercise(step);
        for (const Task& task : step.tasks) {
            for (const Prose& prose :
                 {task.prompt, task.low, task.high, task.slip, task.done, task.other, task.unfinished})
                add(prose);
            for (const Option& option : task.options) {
                add(option.answer);
                add(option.reply);
            }
            doTask(exercise);
        }
        EXPECT_EQ(exercise.task(), nullptr);
        EXPECT_THAT(test::untranslated(all), testing::IsEmpty());
    });
}

TEST(Content, TakesTypedAnswersInAnotherLanguageAndInEnglish) {
    using namespace std::chrono;
    const test::PseudoLanguage pseudo;
    EXPECT_EQ(parseDate(words::date(year(-2999) / 3 / 15)), year(-2999) / 3 / 15);
    EXPECT_EQ(parseDate("31st of May 2014"), year(2014) / 5 / 31);
    Exercise exercise(stepCalled("secret/roles-last"));
    exercise.answer("c", {});
    EXPECT_EQ(exercise.tasksDone(), 1);
}

TEST(Content, TheRuleWithoutRecursionAllowsOneMoveAndIsShortest) {
    for (std::size_t discs = 1; discs <= 9; ++discs) {
        const std::string body =
            bodyOf(stepCalled(discs % 2 == 0 ? "patterns/rule-even" : "patterns/rule-odd"));
        const std::string circle = body.substr(body.find("circle A"), 17);
        Position position = Position::tower(discs, Peg::a);
        for (std::size_t made = 0; made + 1 < std::size_t{1} << discs; ++made) {
            const auto moves = allowedByRule(position, made, circle);
            ASSERT_EQ(moves.size(), 1) << discs << " discs, after " << made;
            position.place(moves.front().disc, moves.front().move.to);
        }
        EXPECT_EQ(position, Position::tower(discs, Peg::c));
    }
}

TEST(Content, EachLineOfAlgebraEqualsTheAnswerThatRevealsIt) {
    forEachStep([](const Step& step) {
        std::size_t task = 0;
        for (const std::string& line : step.stage.value_or(Stage{}).working.lines) {
            const auto gap = line.find('[');
            if (gap == std::string::npos)
                continue;
            const std::string hidden = line.substr(gap + 1, line.find_first_of("=]", gap) - gap - 1);
            const auto right = std::ranges::find_if(step.tasks.at(task++).options, &Option::right);
            EXPECT_EQ(readFormula(hidden).value().value,
                      readFormula(toPlainText(right->answer)).value().value);
        }
    });
}

TEST(Content, NoAnswerIsTheLengthOfTheFilmBesideItOrStandsInAQuestion) {
    forEachStep([](const Step& step) {
        const Exercise exercise(step);
        for (const Task& task : step.tasks) {
            if (task.kind != Task::Kind::number && task.kind != Task::Kind::formula)
                continue;
            const std::string answer =
                toPlainText(std::ranges::find_if(task.options, &Option::right)->answer);
            EXPECT_TRUE(!exercise.film() || exercise.film()->length() != parseTypedNumber(answer)) << answer;
            for (const Task& other : step.tasks)
                EXPECT_TRUE(task.kind == Task::Kind::number ||
                            toPlainText(other.prompt).find(answer) == std::string::npos)
                    << answer;
        }
    });
}

TEST(Content, NoTableShowsTheNumberThatIsAsked) {
    forEachStep([](const Step& step) {
        for (Exercise exercise(step); exercise.task() != nullptr; exercise.skipTask()) {
            if (exercise.task()->kind != Task::Kind::number)
                continue;
            const auto right = std::ranges::find_if(exercise.task()->options, &Option::right);
            EXPECT_EQ(std::ranges::count(shown(exercise).table, parseTypedNumber(toPlainText(right->answer))),
                      0);
        }
    });
}

TEST(Content, BoardsShowWhatTheirWordsSay) {
    EXPECT_EQ(shown(Exercise(stepCalled("play/rule"))).position, test::position("ABC"));
    EXPECT_EQ(shown(Exercise(stepCalled("secret/roles-last"))).position, test::position("ACCC"));
    EXPECT_EQ(shown(Exercise(stepCalled("counting/no-shorter"))).position, test::position("AAAA"));
    const Exercise park(stepCalled("fourth-peg/park"));
    EXPECT_EQ(park.film()->positionAfter(5), test::position("AAABBB"));
    EXPECT_EQ(toPlainText(park.step().tasks.back().options.front().answer),
              splitsOf(6)[1].moves().toString());
    EXPECT_EQ(stepCalled("secret/other-target").stage->puzzle, test::puzzle("classic/3/AAA/BBB"));
    EXPECT_THAT(bodyOf(stepCalled("story/temple")),
                testing::ContainsRegex("18,446,744,073,709,551,615 moves.* 585 billion years"));
}

} // namespace
} // namespace hanoi::lesson
