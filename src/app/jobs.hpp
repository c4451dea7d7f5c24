#pragma once

#include <variant>

#include "app/class_table.hpp"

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

using Job = std::variant<TableJob, ReviewJob, Open, Check>;

/// In the order of Job.
using JobResult = std::variant<Result<Solver>, Review, Result<Opened>, Result<CheckedClass>>;
enum class JobKind : std::uint8_t { table, review, open, check };

/// Does a job here and now. An Open without a text reads the first of the files.
JobResult run(const Job& job, const SearchOptions& options, const FileSource& files);
/// What a job gives if it cannot be done.
JobResult failureOf(const Job& job, Fault fault);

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
    /// Whether the platform can hand in the files of a class.
    [[nodiscard]] virtual bool checksClasses() const { return false; }
    virtual void onDone(const std::function<void()>& /*wake*/) {}
    /// The result, once. Where a platform cannot wait, it may have none although it was told to.
    virtual std::optional<JobResult> take(JobKind kind, bool wait) = 0;
};

} // namespace hanoi::app
