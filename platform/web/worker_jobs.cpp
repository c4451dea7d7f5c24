#include "web/worker_jobs.hpp"

#include "core/overloaded.hpp"
#include "web/job_bytes.hpp"

namespace hanoi::web {

namespace {

app::JobResult failureOf(const app::Job& job) {
    return std::visit(
        Overloaded{
            [](const app::TableJob&) -> app::JobResult { return Result<Solver>(fail(Fault::outOfMemory)); },
            [](const app::ReviewJob& review) -> app::JobResult { return Review{review.replay}; },
            [](const app::Open& open) -> app::JobResult {
                return inFile(open.file, Result<app::Opened>(fail(Fault::workerFailed)));
            }},
        job);
}

app::JobResult resultOf(const app::Job& job, const ByteSource& file) {
    const SearchOptions search{.mostPositions = limits::pageSearchedPositions};
    if (const auto* open = std::get_if<app::Open>(&job);
        open != nullptr && (!open->text || open->text->empty()))
        return inFile(open->file, readOpenable(file, {}, {.search = search}).map(app::openedFrom));
    return app::run(job, search);
}

} // namespace

void WorkerJobs::start(app::Job job) {
    const auto kind = static_cast<app::JobKind>(job.index());
    cancel(kind);
    started_.emplace(kind, Started{failureOf(job)});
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

std::string work(std::string_view job, const ByteSource& file) {
    return toBytes(resultOf(jobFrom(job), file));
}

} // namespace hanoi::web
