#pragma once

#include <variant>

#include "app/command.hpp"
#include "coach/review.hpp"
#include "formats/openable.hpp"

/// Work that may take seconds. Jobs and their results are data, so that they can be done anywhere.
namespace hanoi::app {

/// Every distance of a puzzle.
struct TableJob {
    Puzzle puzzle;
};

struct ReviewJob {
    Replay replay;
    std::optional<Solver> solver; ///< if one knows every distance already
};

using Job = std::variant<TableJob, ReviewJob, Open>;

struct ListToReview {
    Replay replay;
    std::vector<std::string> notes; ///< its bad line, and how it was read
};

using Opened = std::variant<Setup, SavedGame, ListToReview>;

/// In the order of Job.
using JobResult = std::variant<Result<Solver>, Review, Result<Opened>>;
enum class JobKind : std::uint8_t { table, review, open };

Opened openedFrom(const Openable& read);

/// Does a job here and now. An Open must have its text.
JobResult run(const Job& job, const SearchOptions& options);

/// Does at most one job of each kind at a time, away from the user's input.
class Jobs {
public:
    Jobs() = default;
    Jobs(const Jobs&) = delete;
    Jobs(Jobs&&) = delete;
    Jobs& operator=(const Jobs&) = delete;
    Jobs& operator=(Jobs&&) = delete;
    virtual ~Jobs() = default;

    /// Cancels any other of its kind.
    virtual void start(Job job) = 0;
    virtual void cancel(JobKind kind) = 0;
    virtual void onDone(const std::function<void()>& /*wake*/) {}
    /// The result, once. Where a platform cannot wait, it may have none although it was told to.
    virtual std::optional<JobResult> take(JobKind kind, bool wait) = 0;
};

} // namespace hanoi::app
