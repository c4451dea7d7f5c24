#include <algorithm>

#include <gmock/gmock.h>

#include "lesson_support.hpp"
#include "support/values.hpp"

namespace hanoi::lesson {
namespace {

using testing::HasSubstr;

/// For each move of the textbook recursion, the calls that it is in, and then the move itself.
void recordCalls(std::size_t discs, Move move, std::vector<Move> stack,
                 std::vector<std::vector<Move>>& moves) {
    stack.push_back(move);
    if (discs == 1) {
        moves.push_back(stack);
        return;
    }
    const Peg spare = thirdPeg(move.from, move.to);
    recordCalls(discs - 1, {move.from, spare}, stack, moves);
    recordCalls(1, move, stack, moves);
    recordCalls(discs - 1, {spare, move.to}, stack, moves);
}

TEST(Calls, FollowARealRecursionAtEveryDepth) {
    std::vector<std::vector<Move>> stacks;
    recordCalls(5, test::move("BA"), {}, stacks);
    for (std::size_t depth = 1; depth <= 5; ++depth) {
        for (std::size_t made = 0; made < stacks.size(); ++made) {
            const CallTree tree = callTree(5, test::move("BA"), made, depth);
            std::vector<Move> running;
            for (const Call& call : tree.rows)
                if (call.open || call.current)
                    running.push_back(call.move);
            std::vector<Move> expected = stacks[made];
            expected.resize(std::min(expected.size(), depth + 1));
            ASSERT_EQ(running, expected) << made << " moves, depth " << depth;
            EXPECT_EQ(tree.innermost, expected[expected.size() - 2]);
        }
    }
}

TEST(Calls, NameTheirStepArgumentsAndRoles) {
    const auto after = [](std::size_t made) { return callTree(4, test::move("AC"), made, 1); };
    EXPECT_THAT((std::vector{after(6).step, after(7).step, after(8).step, after(15).step}),
                testing::ElementsAre(1, 2, 3, 0));
    EXPECT_EQ(words::describe(after(0).rows.at(1)), "move 3 discs to auxiliary B");
    EXPECT_EQ(words::describe(after(0).rows.at(3)), "move 3 discs from B to C via A");
    EXPECT_EQ(words::describe(after(8).rows.at(3)), "move 3 discs to target C");
    EXPECT_EQ(words::describe(after(0).rows.at(2)), "move disc 4 from A to C");
    EXPECT_EQ(words::role(Peg::b, after(0)), "auxiliary");
    EXPECT_EQ(words::role(Peg::b, callTree(4, test::move("AC"), 0, 2)), "target");
}

TEST(Splits, AreLegalAndAsLongAsTheySay) {
    const Rules rules(RuleSet::classic, 4);
    std::vector<Count> lengths;
    for (const Split& split : splitsOf(8)) {
        const Solution solution = solutionWithSplit(8, split.parked);
        Position position = solution.start();
        for (Walk walk(solution); !walk.done();)
            position = rules.apply(position, walk.takeMove().move).value();
        EXPECT_EQ(position, test::position("DDDDDDDD"));
        EXPECT_EQ(solution.length(), split.moves());
        EXPECT_EQ(split.best, split.moves() == 33);
        lengths.push_back(split.moves());
    }
    EXPECT_EQ(lengths, (std::vector<Count>{129, 69, 41, 33, 33, 37, 51}));
}

TEST(Splits, AreTriedUntilTheBestIsFoundAndAfterwards) {
    Exercise exercise(stepCalled("fourth-peg/split"));
    exercise.answer("8", {});
    EXPECT_THAT(said(exercise), HasSubstr("leave at least one"));
    exercise.answer("2", {});
    EXPECT_THAT(said(exercise), HasSubstr("3 + 63 + 3 = 69 moves"));
    EXPECT_EQ(exercise.film()->length(), 69);
    EXPECT_EQ(exercise.tasksDone(), 0);
    exercise.answer("5", {});
    exercise.answer("4", {});
    EXPECT_THAT(said(exercise), HasSubstr("No split is shorter"));
    EXPECT_EQ(exercise.tasksDone(), 1);
}

TEST(Temple, ReadsOnlyUnambiguousDates) {
    using std::chrono::year;
    EXPECT_EQ(parseDate(" 2012-02-29 "), year(2012) / 2 / 29);
    EXPECT_EQ(parseDate("1883"), year(1883) / 1 / 1);
    EXPECT_EQ(parseDate("3000 BC"), year(-2999) / 1 / 1);
    EXPECT_EQ(parseDate("1bce"), year(0) / 1 / 1);
    for (const char* written : {"31 May 2017", "may 31st, 2017", "31/05/2017", "5/31/2017", "2017/5/31"})
        EXPECT_EQ(parseDate(written), year(2017) / 5 / 31) << written;
    for (const char* written : {"1.2.2003", "1st of Feb 2003", "February 1 2003"})
        EXPECT_EQ(parseDate(written), year(2003) / 2 / 1) << written;
    for (const char* written :
         {"", "bc", "0", "2013-02-29", "05-06-07", "1/2/2003", "2014-05", "99999", "-5"})
        EXPECT_FALSE(parseDate(written)) << written;
}

TEST(Temple, MakesOneMoveASecondSinceTheDate) {
    Exercise exercise(stepCalled("story/temple"));
    const std::chrono::sys_seconds now(std::chrono::seconds(86'400 + 3));
    exercise.answer("1970-01-03", now);
    EXPECT_THAT(said(exercise), HasSubstr("not come yet"));
    exercise.answer("1970-01-02", now);
    const StageView view = exercise.view(now).value();
    EXPECT_EQ(view.position, test::position(std::string(62, 'A') + "CC"));
    EXPECT_EQ(view.temple.value().left.toString(), "18446744073709551612");
    EXPECT_EQ(view.temple.value().yearsLeft.toString(), "584554049253");
    exercise.answer("1970", now);
    EXPECT_EQ(exercise.view(now).value().temple.value().made, 86'403);
}

TEST(Temple, AsksWhichIsTheMonth) {
    using std::chrono::year;
    const std::chrono::sys_days now = year(2020) / 1 / 1;
    for (const auto& [month, date] : {std::pair{"may", year(2014) / 5 / 6},
                                      {"June", year(2014) / 6 / 5},
                                      {"6", year(2014) / 6 / 5},
                                      {"1883", year(1883) / 1 / 1}}) {
        Exercise exercise(stepCalled("story/temple"));
        exercise.answer("5/6/2014", now);
        EXPECT_EQ(said(exercise), "Which is the month? Type June for 5 June 2014, or May for 6 May 2014.");
        exercise.answer(month, now);
        EXPECT_EQ(shown(exercise).temple.value().since, date);
    }
}

TEST(Exercise, GivesTheNearestReasonWhyAMoveIsWasted) {
    Exercise exercise(stepCalled("secret/four-discs"));
    for (const char* move : {"AB", "AC", "BC", "AB", "CB"})
        carry(exercise, test::move(move));
    EXPECT_EQ(said(exercise),
              "Disc 1 from C to B would waste a move. Disc 2 has to reach B, so disc 1 goes to A first.");
    for (const char* move : {"CA", "AB"})
        carry(exercise, test::move(move));
    EXPECT_THAT(said(exercise), HasSubstr("Disc 2 has to reach B, and nothing is in its way."));
}

TEST(Exercise, RepliesToNumbersAndFillsTheTable) {
    Exercise exercise(stepCalled("counting/predict"));
    for (const auto& [typed, reply] :
         {std::pair{"9", "Too few"}, {"1,000", "Too many"}, {"lots", "whole number"}, {"", "whole number"}}) {
        exercise.answer(typed, {});
        EXPECT_THAT(said(exercise), HasSubstr(reply));
    }
    EXPECT_FALSE(shown(exercise).table.at(3));
    exercise.answer(" 15 ", {});
    EXPECT_EQ(shown(exercise).table, (std::vector<std::optional<Count>>{1, 3, 7, 15, std::nullopt}));
    exercise.skipTask();
    EXPECT_EQ(shown(exercise).table.back(), Count(31));
}

TEST(Exercise, TakesAChoiceByTextLetterOrPlace) {
    Exercise exercise(stepCalled("secret/roles-first"));
    exercise.answer("4", {});
    EXPECT_THAT(said(exercise), HasSubstr("pick one"));
    for (const char* typed : {"peg b", "C", "1"})
        exercise.answer(typed, {});
    EXPECT_EQ(exercise.task(), nullptr);
}

TEST(Exercise, TakesBackAWastedMoveAndSaysWhy) {
    for (const auto& [id, reason] :
         {std::pair{"secret/four-discs", "would waste a move"}, {"patterns/rule-even", "A to B, B to C"}}) {
        Exercise exercise(stepCalled(id));
        carry(exercise, test::move("AC"));
        EXPECT_THAT(said(exercise), HasSubstr(reason));
        exercise.handle(intent::Redo{});
        EXPECT_EQ(shown(exercise).position, test::position("AAAA"));
        EXPECT_EQ(shown(exercise).moves, 0);
    }
}

TEST(Exercise, MovesTheBlockAsOneAndSpeaksOfTheRealDiscs) {
    Exercise exercise(stepCalled("secret/block"));
    carry(exercise, test::move("AB"));
    EXPECT_EQ(shown(exercise).position, test::position("ABBB"));
    carry(exercise, test::move("AB"));
    EXPECT_THAT(said(exercise), HasSubstr("isc 4"));
    exercise.handle(intent::Cancel{});
    exercise.handle(intent::AskHint{});
    EXPECT_THAT(said(exercise), HasSubstr("Disc 4"));
}

TEST(Exercise, TracesThePathOnTheMap) {
    Exercise exercise(stepCalled("patterns/map"));
    carry(exercise, test::move("AB"));
    carry(exercise, test::move("AC"));
    exercise.handle(intent::Undo{});
    EXPECT_EQ(shown(exercise).path, (std::vector{test::position("AAA"), test::position("AAB")}));
}

TEST(Course, RemembersThePlaceAndOnlyFinishedSteps) {
    Course course;
    carry(course.exercise(), test::move("AC"));
    course.next();
    course.next();
    EXPECT_EQ(course.progress(), "play/two-discs\nplay/one-disc");
    const Course later(course.progress());
    EXPECT_EQ(later.stepIndex(), 2);
    EXPECT_EQ(later.finishedSteps(later.chapter()), 1);
}

TEST(Course, KeepsStepsThatItDoesNotKnow) {
    EXPECT_EQ(Course("new/step\nnew/other").progress(), "play/one-disc\nnew/other");
}

TEST(Course, CrossesChaptersAndStopsAtTheEnds) {
    Course course;
    course.back();
    EXPECT_TRUE(course.atStart());
    course.open(1);
    course.back();
    EXPECT_EQ(course.exercise().step().id, "play/recap");
    course.next();
    EXPECT_EQ(course.chapterIndex(), 1);
    course.open(chapters().size() - 1, chapters().back().steps.size() - 1);
    course.next();
    EXPECT_TRUE(course.atEnd());
}

} // namespace
} // namespace hanoi::lesson
