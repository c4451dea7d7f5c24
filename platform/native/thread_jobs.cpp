#include "native/thread_jobs.hpp"

#include "core/overloaded.hpp"
#include "native/documents.hpp"
#include "native/files.hpp"
#include "native/search.hpp"
#include "native/thread_pool.hpp"

namespace hanoi {

namespace {

Result<app::Opened> openFile(const std::string& path, const SearchOptions& search) {
    HANOI_TRY(file, File::openToRead(path));
    return inFile(path, readOpenable(textOf(file.source()), {}, {.search = search}).map(app::openedFrom));
}

app::JobResult resultOf(const app::Job& job, const SearchOptions& search) try {
    if (const auto* open = std::get_if<app::Open>(&job); open != nullptr && !open->text)
        return openFile(open->file, search);
    return app::run(job, search);
} catch (const std::bad_alloc&) {
    return std::visit(
        Overloaded{
            [](const app::TableJob&) -> app::JobResult { return Result<Solver>(fail(Fault::outOfMemory)); },
            [](const app::ReviewJob& review) -> app::JobResult { return Review{review.replay}; },
            [](const app::Open&) -> app::JobResult { return Result<app::Opened>(fail(Fault::outOfMemory)); }},
        job);
}

} // namespace

void ThreadJobs::start(app::Job job) {
    const auto kind = static_cast<app::JobKind>(job.index());
    cancel(kind);
    const auto promise = std::make_shared<std::promise<app::JobResult>>();
    const auto work = [this, promise, job = std::move(job)](const std::stop_token& stop) {
        promise->set_value(resultOf(job, {.port = native::searchPort(stop)}));
        if (!stop.stop_requested())
            wake();
    };
    Running& running = running_[kind];
    running.result = promise->get_future();
    running.thread = native::tryToStartThread(work);
    if (!running.thread.joinable())
        work({});
}

void ThreadJobs::onDone(const std::function<void()>& wake) {
    {
        const std::scoped_lock lock(waking_);
        wake_ = wake;
    }
    // One may have ended unheard.
    if (!running_.empty())
        this->wake();
}

std::optional<app::JobResult> ThreadJobs::take(app::JobKind kind, bool wait) {
    const auto found = running_.find(kind);
    if (found == running_.end() ||
        (!wait && found->second.result.wait_for(Duration::zero()) != std::future_status::ready))
        return std::nullopt;
    return running_.extract(found).mapped().result.get();
}

void ThreadJobs::wake() {
    const std::scoped_lock lock(waking_);
    if (wake_)
        wake_();
}

} // namespace hanoi
