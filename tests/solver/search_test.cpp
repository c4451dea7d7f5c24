#include <gtest/gtest.h>

#include "solver/solver.hpp"
#include "support/values.hpp"

namespace hanoi {
namespace {

/// A puzzle that no formula solves.
Puzzle searchedPuzzle(std::size_t discs, std::size_t pegs = 4) {
    return Puzzle::standard(discs, Rules(RuleSet::adjacent, pegs));
}

Puzzle scatteredPuzzle() {
    return test::puzzle("classic/4/ACAADBDACABA/DBBDCDDBCBDC");
}

void expectEverySearchToFail(const Puzzle& puzzle, const SearchOptions& options, Fault fault) {
    const Solver solver(puzzle);
    EXPECT_EQ(test::faultOf(solver.distance(puzzle.start(), options)), fault);
    EXPECT_EQ(test::faultOf(solver.solve(puzzle.start(), options)), fault);
    EXPECT_EQ(test::faultOf(solver.tabled(options)), fault);
}

TEST(Search, RefusesPastItsLimit) {
    expectEverySearchToFail(searchedPuzzle(17), {}, Fault::beyondSearch);
    expectEverySearchToFail(searchedPuzzle(7, 26), {}, Fault::beyondSearch);
    expectEverySearchToFail(searchedPuzzle(32), {}, Fault::beyondSearch); // 4^32 wraps round to 0
    expectEverySearchToFail(searchedPuzzle(limits::discs, limits::pegs), {}, Fault::beyondSearch);
}

TEST(Search, ReachesTwentyDiscsThatNeedToMoveOnFourPegs) {
    // A pair of Siag and others (ECAI 2024; SPL-BGU/PEM-BiHS, MIT licence), under discs that are in place.
    const Puzzle puzzle = test::puzzle("classic/4/ABCDBBDCBDDACCABBADBBCB/ABCDADBCCDCBCCADDDBACBB");
    EXPECT_EQ(Solver(puzzle).distance(puzzle.start()).value().moves, Count(127));
    const Puzzle larger = test::puzzle("classic/4/ADBBDCBDDACCABBADBBCB/BDADBCCDCBCCADDDBACBB");
    EXPECT_EQ(test::faultOf(Solver(larger).distance(larger.start())), Fault::beyondSearch);
}

TEST(Search, KeepsToALowerLimit) {
    const Puzzle puzzle = searchedPuzzle(5);
    expectEverySearchToFail(puzzle, {.mostPositions = 1023}, Fault::beyondSearch);
    EXPECT_EQ(Solver(puzzle).distance(puzzle.start(), {.mostPositions = 1024}).value().moves, Count(57));
}

TEST(Search, TablesOnlyWithinTheirOwnLimit) {
    EXPECT_TRUE(Solver(searchedPuzzle(12)).canTable());
    EXPECT_FALSE(Solver(searchedPuzzle(13)).canTable());
    EXPECT_EQ(test::faultOf(Solver(searchedPuzzle(13)).tabled()), Fault::beyondSearch);
}

TEST(Search, IsNeverStartedByAQuestionThatMustBeQuick) {
    const Puzzle puzzle = searchedPuzzle(5);
    const Solver solver(puzzle);
    EXPECT_FALSE(solver.knowsEveryDistance());
    EXPECT_EQ(solver.knownDistance(puzzle.start()), std::nullopt);
    EXPECT_TRUE(solver.bestMoves(puzzle.start()).empty());
}

TEST(Search, CanBeCancelledBeforeItStarts) {
    expectEverySearchToFail(searchedPuzzle(8), {.port = {.stopped = [] { return true; }}}, Fault::cancelled);
}

TEST(Search, StopsSoonAfterItIsCancelled) {
    const Puzzle puzzle = searchedPuzzle(14);
    std::size_t reports = 0;
    const SearchOptions options{.port = {.stopped = [&] { return reports >= 10; }},
                                .onProgress = [&](const SearchProgress&) { ++reports; }};
    EXPECT_EQ(test::faultOf(Solver(puzzle).solve(puzzle.start(), options)), Fault::cancelled);
    EXPECT_LE(reports, 11U);
}

TEST(Search, SaysWhenItsPortHasNoMemory) {
    const SearchPort port{.zeroed = [](std::size_t) { return ZeroedMemory(nullptr, std::free); }};
    expectEverySearchToFail(searchedPuzzle(8), {.port = port}, Fault::outOfMemory);
}

TEST(Search, StopsBeforeItPassesItsOwnMemoryOrTheMachines) {
    for (const Puzzle& puzzle : {searchedPuzzle(8), scatteredPuzzle()}) {
        expectEverySearchToFail(puzzle, {.mostBytes = 10'000}, Fault::outOfMemory);
        expectEverySearchToFail(puzzle, {.port = {.hasRoomFor = [](std::uint64_t) { return false; }}},
                                Fault::outOfMemory);
    }
}

TEST(Search, OnFourPegsStopsMidwayWhenAskedOrShortOfMemory) {
    const Puzzle puzzle = scatteredPuzzle();
    const auto expectStop = [&](Fault fault) {
        std::size_t reports = 0;
        const auto now = [&](Fault cause) { return cause == fault && reports >= 10; };
        const SearchOptions options{
            .port = {.hasRoomFor = [&](std::uint64_t) { return !now(Fault::outOfMemory); },
                     .stopped = [&] { return now(Fault::cancelled); }},
            .onProgress = [&](const SearchProgress&) { ++reports; }};
        EXPECT_EQ(test::faultOf(Solver(puzzle).solve(puzzle.start(), options)), fault);
        EXPECT_EQ(reports, 10U);
    };
    expectStop(Fault::cancelled);
    expectStop(Fault::outOfMemory);
}

void expectTrueProgress(const Puzzle& puzzle) {
    SearchProgress last;
    const SearchOptions options{.onProgress = [&](const SearchProgress& progress) {
        EXPECT_GE(progress.depth, last.depth);
        EXPECT_GE(progress.positions, last.positions);
        last = progress;
    }};
    const Count fewest = Solver(puzzle).distance(puzzle.start(), options).value().moves;
    EXPECT_LT(Count(last.depth), fewest);
    EXPECT_GT(last.positions, 0U);
}

TEST(Search, ReportsTrueProgress) {
    expectTrueProgress(searchedPuzzle(8));
    expectTrueProgress(scatteredPuzzle());
}

TEST(Search, RanksPositionsAlphabetically) {
    EXPECT_EQ(rankOf(test::position("BAE"), 5), 29U);
    EXPECT_EQ(positionRanked(29, 5, 3), test::position("BAE"));
}

} // namespace
} // namespace hanoi
