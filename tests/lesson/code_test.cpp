#include <gmock/gmock.h>

#include "core/text.hpp"
#include "lesson/code/listing.hpp"
#include "lesson/code/trace.hpp"
#include "lesson/course.hpp"
#include "support/process.hpp"

namespace hanoi::lesson::code {
namespace {

std::string printedBy(const Function& function) {
    return text::join(Trace(function).output(), "\n") + '\n';
}

/// Each one that the lesson shows whole, or asks for.
std::vector<Function> functionsOfTheLesson() {
    std::vector<Function> all;
    for (const Chapter& chapter : chapters())
        for (const Step& step : chapter.steps)
            if (step.stage && step.stage->code)
                if (const Function shown = functionFor(step.stage->puzzle.discs(), step.stage->code->bug);
                    std::ranges::find(all, shown) == all.end())
                    all.push_back(shown);
    return all;
}

void expectToRun(Language language, std::string_view file, std::string_view commands) {
    const test::Shell shell;
    ASSERT_GT(functionsOfTheLesson().size(), bugNames.size());
    for (const Function& function : functionsOfTheLesson()) {
        const std::string source = toSource(programOf(function, language));
        for (const Line& line : listingOf(function, language))
            EXPECT_THAT(source, testing::HasSubstr(line.text()));
        shell.write(file, source);
        EXPECT_EQ(shell.output(commands), printedBy(function)) << source;
    }
}

TEST(Listings, RunInPython) {
    expectToRun(Language::python, "hanoi.py", "python3 hanoi.py");
}

TEST(Listings, RunInJava) {
    expectToRun(Language::java, "Hanoi.java", "java -XX:TieredStopAtLevel=1 Hanoi.java");
}

TEST(Listings, RunInCpp) {
    expectToRun(Language::cpp, "hanoi.cpp", "g++ -Wall -Werror hanoi.cpp -o program && ./program");
}

TEST(Listings, NumberTheirLinesAlike) {
    const Function function = functionFor(3);
    for (const Language language : everyLanguage) {
        const Listing listing = listingOf(function, language);
        ASSERT_EQ(listing.size(), 8);
        EXPECT_THAT(listing.at(lineOf(function, 2) - 1).text(), testing::StartsWith("move(n, src, dst)"));
    }
}

TEST(Tracing, MakesTheSolversMoves) {
    for (std::size_t discs = 1; discs < Trace::mostFrames; ++discs) {
        const Puzzle puzzle = Puzzle::standard(discs);
        const Solution solution = Solver(puzzle).solve(puzzle.start()).value();
        const Trace trace(functionFor(discs));
        for (const Moment& moment : trace.moments())
            ASSERT_EQ(moment.position, solution.positionAfter(moment.moves));
        EXPECT_TRUE(trace.solves());
        EXPECT_EQ(trace.moments().back().deepest, discs + 1);
        EXPECT_EQ(trace.moments().back().calls, (std::size_t{2} << discs) - 1);
    }
}

TEST(Tracing, StopsAFunctionWithoutABaseCase) {
    Function function = functionFor(3);
    function.body.erase(function.body.begin());
    const Trace trace(function);
    EXPECT_EQ(trace.moments().back().kind, Moment::Kind::endless);
    EXPECT_EQ(trace.moments().back().stack.size(), Trace::mostFrames);
    EXPECT_EQ(trace.moments().back().stack.back().n, -2);
}

/// Every order of the lines, with every choice of pegs for the calls.
TEST(Tracing, OnlyTheRightFunctionSolves) {
    const Function right = functionFor(3);
    std::array<std::size_t, 4> order{0, 1, 2, 3};
    do {
        const bool inOrder = order[0] == 0 && order[2] == 2;
        for (std::size_t choice = 0; choice < (inOrder ? 729U : 1U); ++choice) {
            Function built{{}, 3};
            std::size_t digits = choice;
            for (const std::size_t index : order)
                if (Statement& added = built.body.emplace_back(right.body[index]);
                    inOrder && added.kind == Statement::Kind::call)
                    for (auto& peg : added.pegs)
                        peg = static_cast<Parameter>(std::exchange(digits, digits / 3) % 3);
            ASSERT_EQ(Trace(built).solves(), built == right) << toSource(listingOf(built, Language::python));
        }
    } while (std::ranges::next_permutation(order).found);
}

} // namespace
} // namespace hanoi::lesson::code
