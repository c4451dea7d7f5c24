#include <algorithm>

#include <gmock/gmock.h>

#include "lesson/code/trace.hpp"
#include "lesson/course.hpp"
#include "lines/line_mode.hpp"
#include "scripted_console.hpp"
#include "support/values.hpp"
#include "text_art/map.hpp"

namespace hanoi {
namespace {

using lesson::Task;
using testing::HasSubstr;
using testing::Not;
using Typing = std::vector<std::string>;

/// So tall that no step waits before its picture.
constexpr Abilities tallScreen{.unicode = true, .rows = 200};

std::string learnt(Terminal& terminal, Typing lines, Abilities screen = tallScreen) {
    return terminal.run({.activity = app::Launch::Activity::learn}, std::move(lines), screen);
}

std::string& progressIn(Terminal& terminal) {
    return terminal.memory.settings[std::string(lesson::Course::setting)];
}

std::string learntAt(std::string_view step, Typing lines, Abilities screen = tallScreen) {
    Terminal terminal;
    progressIn(terminal) = step;
    return learnt(terminal, std::move(lines), screen);
}

/// What a learner types to get everything wrong once and then right, and the replies that they must see.
struct Learner {
    Typing typing;
    std::vector<std::string> replies;

    void type(std::string line, const lesson::Prose& reply = {}) {
        typing.push_back(std::move(line));
        replies.push_back(lesson::toPlainText(reply));
    }

    void solve(const lesson::Stage& stage, const Task& task) {
        const Puzzle puzzle = stage.block ? Puzzle::standard(2) : stage.puzzle;
        const Solution solution = Solver(puzzle).solve(puzzle.start()).value();
        const std::size_t length = solution.length().atMost(SIZE_MAX);
        type("B A", {{"B"}});
        for (std::size_t made = 0; made < length; ++made) {
            const Position from = solution.positionAfter(made);
            const Position to = solution.positionAfter(made + 1);
            const Disc disc = from.largestDifference(to).value();
            if (made == 0 && puzzle.rules().pegCount() == 3) {
                type({letterOf(from.pegOf(disc)), letterOf(thirdPeg(from.pegOf(disc), to.pegOf(disc)))},
                     task.slip);
                type("undo");
            }
            type({letterOf(from.pegOf(disc)), ' ', letterOf(to.pegOf(disc))},
                 made + 1 == length ? task.done : lesson::Prose());
        }
    }

    void answer(const Task& task) {
        type("pardon", {{"Please"}});
        for (const bool right : {false, true})
            for (const lesson::Option& option : task.options)
                if (option.right == right)
                    type(lesson::toPlainText(option.answer), option.reply);
    }

    void run(const lesson::Stage& stage, const Task& task) {
        using Mode = lesson::code::Setting::Mode;
        if (stage.code->mode == Mode::own) {
            type("A to B");
            type("A to B");
            type("check", {{"Illegal"}});
            const lesson::code::Trace trace(lesson::code::functionFor(stage.puzzle.discs()));
            for (const std::string& line : trace.output())
                type(line);
            type("check", task.done);
            return;
        }
        if (stage.code->mode == Mode::build) {
            for (const char* line :
                 {"3", "1", "undo", "2", "src dst aux", "1", "src, dst", "2", "aux dst src"})
                type(line);
            type("run", {{"Move 2 fails"}});
            type("4 src aux dst");
        }
        type("java", {{"static void"}});
        type("", {{"not the base case"}});
        type("back", {{"Next: call"}});
        type("run", task.done);
    }

    void work(const lesson::Step& step, const Task& task) {
        switch (task.kind) {
        case Task::Kind::solve: solve(*step.stage, task); break;
        case Task::Kind::run: run(*step.stage, task); break;
        case Task::Kind::watch:
            type("");
            type("back");
            type("1000", task.done);
            break;
        case Task::Kind::date:
            type("9999", {{"not come yet"}});
            type("1883", task.done);
            break;
        case Task::Kind::split:
            for (const lesson::Split& split : lesson::splitsOf(step.stage->puzzle.discs()))
                type(std::to_string(split.parked), {{split.best ? "best" : "Another split"}});
            break;
        default: answer(task);
        }
    }
};

Learner throughTheLesson() {
    Learner learner;
    for (const lesson::Chapter& chapter : lesson::chapters()) {
        for (const lesson::Step& step : chapter.steps) {
            for (const Task& task : step.tasks)
                learner.work(step, task);
            learner.type("next");
        }
    }
    return learner;
}

TEST(SpokenLesson, EveryChapterIsCompletedInSentences) {
    Terminal terminal{.style = std::nullopt};
    const std::string heard = learnt(terminal, throughTheLesson().typing, {.colours = Colours::full});
    const lesson::Course course(progressIn(terminal));
    for (const lesson::Chapter& chapter : lesson::chapters())
        EXPECT_EQ(course.finishedSteps(chapter), chapter.steps.size()) << chapter.id;
    for (const std::string_view line : text::split(heard, '\n'))
        EXPECT_EQ(line.substr(0, line.find(typedStart)).find_first_of("|^*=\x1b"), std::string::npos) << line;
    for (const char* never : {"\n\n", "\n ", "Press Enter to go on"})
        EXPECT_THAT(heard, Not(HasSubstr(never)));
    for (const char* said :
         {"Disc 1 to C. A has 3 and 2.", "2 to the power n, minus 1", "as one block", "Now: move",
          "A is initial", "The table has 7 moves for 3 discs.", "In binary, 31 is 1 1 1 1 1.",
          "A has 64 down to 1.", "you have visited 2 dots", "the best."})
        EXPECT_THAT(heard, HasSubstr(said));
}

TEST(LineLesson, EveryChapterIsCompletedWithWrongAndRightAnswers) {
    const Learner learner = throughTheLesson();
    Terminal terminal;
    const std::string screen = learnt(terminal, learner.typing);
    const std::string unwrapped = text::replaceAll(screen, "\n", " ");
    std::size_t typed = 0;
    for (const std::string& reply : learner.replies) {
        typed = unwrapped.find(typedEnd, typed + 1);
        ASSERT_NE(typed, std::string::npos);
        EXPECT_THAT(unwrapped.substr(typed, unwrapped.find(typedStart, typed) - typed), HasSubstr(reply));
    }
    const lesson::Course course(progressIn(terminal));
    for (const lesson::Chapter& chapter : lesson::chapters())
        EXPECT_EQ(course.finishedSteps(chapter), chapter.steps.size()) << chapter.id;
    EXPECT_THAT(screen, HasSubstr("2^n - 1"));
    EXPECT_THAT(screen, Not(HasSubstr("^D")));
}

TEST(LineLesson, EveryStepFitsAPlainTerminal) {
    for (const lesson::Chapter& chapter : lesson::chapters()) {
        for (const lesson::Step& step : chapter.steps) {
            const std::string screen = learntAt(step.id, {"look", "", "", ""}, {});
            const std::string afterLook = screen.substr(screen.find('\n', screen.find(typedEnd)) + 1);
            std::size_t rows = 0;
            for (const std::string_view line : text::split(afterLook, '\n')) {
                const std::size_t typed = line.find(typedStart);
                EXPECT_LE(text::width(line.substr(0, typed)), 80U) << line;
                rows = typed == std::string_view::npos ? rows + 1 : 0;
                if (line.ends_with("^D"))
                    break;
                ASSERT_LE(rows, 24U) << step.id << '\n' << screen;
            }
        }
    }
}

TEST(LineLesson, CommandsWorkInEveryStep) {
    for (const lesson::Chapter& chapter : lesson::chapters()) {
        for (const lesson::Step& step : chapter.steps) {
            const std::string screen =
                learntAt(step.id, {"HELP", "chapter 99", "chapter 2", "skip", "quit"}, {});
            EXPECT_THAT(screen, testing::ContainsRegex(
                                    "next, skip.*99.*Chapter 2 of .*step 2 of.*«quit»\nGoodbye!\n$"));
        }
    }
}

TEST(LineLesson, ListsTheChaptersWithTheProgress) {
    EXPECT_THAT(learntAt("secret/block", {"ab", "ac", "bc", "", "chapter"}),
                testing::ContainsRegex("The secret, step 2 of.*The secret +1 of"));
}

TEST(LineLesson, ShowsRolesTheBlockAndTheCalls) {
    EXPECT_THAT(learntAt("secret/block", {}), HasSubstr("[###3###]"));
    EXPECT_THAT(learntAt("secret/unfold", {}),
                testing::ContainsRegex("> move 2 discs to auxiliary C.*initial +target +auxiliary"));
}

TEST(LineLesson, TiesTheTermsToTheSteps) {
    EXPECT_THAT(learntAt("counting/recurrence", {}), HasSubstr("> H(n-1)  small tower"));
}

TEST(LineLesson, AFilmDoesNotGiveTheAnswerAway) {
    EXPECT_THAT(learntAt("counting/table", {}), Not(HasSubstr("7 moves")));
    EXPECT_THAT(learntAt("fourth-peg/split", {""}), Not(HasSubstr("33")));
}

TEST(LineLesson, EnterNeverSkipsATask) {
    EXPECT_THAT(learntAt("secret/block", {"", ""}), Not(HasSubstr("step 2 of")));
}

TEST(TextMap, TheShortestSolutionRunsAlongOneSide) {
    const Typing path{"AA", "AB", "CB", "CC"};
    std::vector<Position> positions(path.size());
    std::ranges::transform(path, positions.begin(), test::position);
    EXPECT_EQ(toText(paintMap(positions, {"A", "B", "C"}), Colours::none), R"(      .  B
     / \
    .---.
   /     \
  .       .
 / \     / \
o---o---o---@
A           C
)");
}

} // namespace
} // namespace hanoi
