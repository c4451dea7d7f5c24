#include "browser.hpp"
#include "formats/saved_game.hpp"
#include "web/worker_jobs.hpp"
#include "words/problems.hpp"

namespace hanoi::web {

namespace {

using app::JobKind;

class FakeWorkers final : public WorkerHost {
public:
    void start(JobKind kind, std::string_view job) override {
        EXPECT_TRUE(running.emplace(kind, job).second);
    }
    void terminate(JobKind kind) override { running.erase(kind); }

    std::map<JobKind, std::string> running;
};

class InAWorker : public testing::Test {
public:
    template <class Value>
    Value resultOf(const app::Job& job, std::string_view file = {}) {
        const auto kind = static_cast<JobKind>(job.index());
        jobs.start(job);
        EXPECT_FALSE(jobs.take(kind, true));
        const std::string result =
            work(workers.running.extract(kind).mapped(), [&](std::size_t) { return bytesOf(file); });
        jobs.finish(kind, traps ? std::nullopt : std::optional<std::string_view>(result));
        return std::get<Value>(jobs.take(kind, false).value());
    }

    Result<app::Opened> opened(const std::string& text) {
        return resultOf<Result<app::Opened>>(app::Open{"f.txt", text});
    }

    FakeWorkers workers;
    WorkerJobs jobs{workers};
    bool traps = false;
};

Replay oneMoveOf(const Puzzle& puzzle, std::string_view move) {
    return {.puzzle = puzzle, .moves = {{Disc::smallest, test::move(move)}}, .challenge = true};
}

TEST_F(InAWorker, ATableComesBackAndGoesOutAgainForAReview) {
    const Puzzle puzzle = test::puzzle("classic/4/AAAAA/DDDDD");
    const Solver solver = resultOf<Result<Solver>>(app::TableJob{puzzle}).value();
    EXPECT_EQ(solver.knownDistance(puzzle.start()), Count(13));
    EXPECT_EQ(*solver.table(), *Solver(puzzle).tabled()->table());

    // No search would give this table.
    const Solver marked(puzzle, DistanceTable(solver.table()->size(), 7));
    EXPECT_THAT(resultOf<Review>(app::ReviewJob{oneMoveOf(puzzle, "AB"), marked}).distances,
                ElementsAre(7, 7));
}

TEST_F(InAWorker, AReviewKeepsCountsOfAnySize) {
    const Puzzle puzzle = Puzzle::standard(64);
    const auto review = resultOf<Review>(app::ReviewJob{oneMoveOf(puzzle, "AC")});
    const Count fewest = Count::powerOfTwo(64) - 1;
    EXPECT_THAT(review.distances, ElementsAre(fewest, fewest));
    ASSERT_EQ(review.wasted.size(), 1);
    EXPECT_EQ(review.wasted[0].cost, Count(1));
    EXPECT_EQ(review.wasted[0].better->move, test::move("AB"));
    EXPECT_TRUE(review.replay.challenge);
}

TEST_F(InAWorker, OpensACodeASavedGameAndAList) {
    EXPECT_EQ(std::get<hanoi::Setup>(opened("cyclic/3/AB/CC").value()).puzzle(),
              test::puzzle("cyclic/3/AB/CC"));

    const SavedGame saved{
        hanoi::Setup::challenge(Level::two), {test::move("BA")}, 0, Duration(5), {.undo = true}, 1};
    EXPECT_EQ(std::get<SavedGame>(opened(toJson(saved)).value()), saved);

    const auto fromFile = resultOf<Result<app::Opened>>(app::Open{"f.txt"}, "A C\nA B\nC B\nB C\nA C\n");
    const auto& list = std::get<app::ListToReview>(fromFile.value());
    EXPECT_EQ(list.replay.moves.size(), 4);
    EXPECT_EQ(list.replay.mistake.value().move, test::move("AC"));
    EXPECT_THAT(list.notes(), testing::Not(IsEmpty()));
}

TEST_F(InAWorker, AProblemComesBackWhole) {
    EXPECT_EQ(words::explain(opened(R"({"format":"hanoi-game","version":7})").error()),
              "f.txt: It was saved by a newer release of Hanoi, in format version 7.");
    EXPECT_EQ(test::faultOf(
                  resultOf<Result<Solver>>(app::TableJob{Puzzle::standard(13, Rules(RuleSet::classic, 4))})),
              Fault::beyondSearch);
}

TEST_F(InAWorker, ATrapIsAFailureOfTheJob) {
    traps = true;
    const Puzzle puzzle = Puzzle::standard(3);
    EXPECT_EQ(test::faultOf(resultOf<Result<Solver>>(app::TableJob{puzzle})), Fault::workerFailed);
    const auto review = resultOf<Review>(app::ReviewJob{oneMoveOf(puzzle, "AC")});
    EXPECT_EQ(review.replay.moves.size(), 1);
    EXPECT_THAT(review.distances, IsEmpty());
    EXPECT_THAT(words::explain(opened("A C").error()), HasSubstr("f.txt: The browser could not read it"));
}

TEST_F(InAWorker, OneJobOfEachKindRunsAndACancelledOneGivesNothing) {
    jobs.start(app::TableJob{Puzzle::standard(3)});
    jobs.start(app::TableJob{Puzzle::standard(4)});
    jobs.start(app::Open{});
    EXPECT_EQ(workers.running.size(), 2);
    jobs.cancelAll();
    EXPECT_THAT(workers.running, IsEmpty());
    jobs.finish(JobKind::table, std::nullopt);
    EXPECT_FALSE(jobs.take(JobKind::table, false));
}

} // namespace

} // namespace hanoi::web
