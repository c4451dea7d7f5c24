#pragma once

#include <future>
#include <map>
#include <mutex>
#include <thread>

#include "app/jobs.hpp"

namespace hanoi {

/// Does each job on a thread of its own, or, where none can be started, at once.
class ThreadJobs final : public app::Jobs {
public:
    void start(app::Job job) override;
    void cancel(app::JobKind kind) override { running_.erase(kind); }
    void onDone(const std::function<void()>& wake) override;
    std::optional<app::JobResult> take(app::JobKind kind, bool wait) override;

private:
    struct Running {
        std::future<app::JobResult> result;
        std::jthread thread;
    };

    void wake();

    std::mutex waking_;
    std::function<void()> wake_;
    std::map<app::JobKind, Running> running_; // last, so that its threads end first
};

} // namespace hanoi
