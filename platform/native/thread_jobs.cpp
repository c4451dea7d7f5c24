#include "native/thread_jobs.hpp"

#include "native/documents.hpp"
#include "native/files.hpp"
#include "native/search.hpp"
#include "native/thread_pool.hpp"

namespace hanoi {

namespace {

app::JobResult resultOf(const app::Job& job, const SearchOptions& search) try {
    Result<File> file = fail(Fault::emptyFileName);
    return app::run(job, search, [&](std::size_t /*index*/) {
        if (const auto* open = std::get_if<app::Open>(&job))
            file = File::openToRead(open->file);
        return file ? textOf(*file) : failing(file.error());
    });
} catch (const std::bad_alloc&) {
    return app::failureOf(job, Fault::outOfMemory);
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
