#pragma once

#include <map>

#include "app/jobs.hpp"

namespace hanoi::web {

/// The browser's Workers, one for each kind of job.
class WorkerHost {
public:
    WorkerHost() = default;
    WorkerHost(const WorkerHost&) = delete;
    WorkerHost(WorkerHost&&) = delete;
    WorkerHost& operator=(const WorkerHost&) = delete;
    WorkerHost& operator=(WorkerHost&&) = delete;
    virtual ~WorkerHost() = default;

    /// A Worker gives the job to work(). Later, never during this call, WorkerJobs::finish is told.
    virtual void start(app::JobKind kind, std::string_view job) = 0;
    /// Nothing more is heard of that Worker.
    virtual void terminate(app::JobKind kind) = 0;
};

class WorkerJobs final : public app::Jobs {
public:
    explicit WorkerJobs(WorkerHost& host) : host_(host) {}

    void start(app::Job job) override;
    void cancel(app::JobKind kind) override;
    [[nodiscard]] bool checksClasses() const override { return true; }
    /// Never waits.
    std::optional<app::JobResult> take(app::JobKind kind, bool wait) override;

    /// With what work() gave, or with nothing if the Worker could not start or ran out of memory.
    void finish(app::JobKind kind, std::optional<std::string_view> result);
    void cancelAll();

private:
    struct Started {
        app::JobResult result; ///< a failure, until there is a better one
        bool done = false;
    };

    WorkerHost& host_;
    std::map<app::JobKind, Started> started_;
};

/// What a Worker does.
std::string work(std::string_view job, const app::FileSource& files);

} // namespace hanoi::web
