#include "web/worker_jobs.hpp"

#include "web/job_bytes.hpp"

namespace hanoi::web {

void WorkerJobs::start(app::Job job) {
    const auto kind = static_cast<app::JobKind>(job.index());
    cancel(kind);
    started_.emplace(kind, Started{app::failureOf(job, Fault::workerFailed)});
    host_.start(kind, toBytes(job));
}

void WorkerJobs::cancel(app::JobKind kind) {
    if (started_.erase(kind) > 0)
        host_.terminate(kind);
}

std::optional<app::JobResult> WorkerJobs::take(app::JobKind kind, bool /*wait*/) {
    const auto found = started_.find(kind);
    if (found == started_.end() || !found->second.done)
        return std::nullopt;
    return std::move(started_.extract(found).mapped().result);
}

void WorkerJobs::finish(app::JobKind kind, std::optional<std::string_view> result) {
    const auto found = started_.find(kind);
    if (found == started_.end())
        return;
    if (result)
        found->second.result = resultFrom(*result);
    found->second.done = true;
}

void WorkerJobs::cancelAll() {
    while (!started_.empty())
        cancel(started_.begin()->first);
}

std::string work(std::string_view job, const app::FileSource& files) {
    return toBytes(app::run(jobFrom(job), {.mostPositions = limits::pageSearchedPositions}, files));
}

} // namespace hanoi::web
