#pragma once

#include <chrono>
#include <functional>
#include <future>

#include "native/thread_pool.hpp"

namespace hanoi {

/// Work on a thread of its own. The destructor asks it to stop, and waits for that. Where no thread can be
/// started, the constructor does the work.
template <class Value>
class Background {
public:
    /// `wake`, which may be empty, is called on the working thread once done() is true.
    Background(std::function<Value(std::stop_token)> work, std::function<void()> wake)
        : task_(std::move(work)), result_(task_.get_future()) {
        const auto run = [this, wake = std::move(wake)](const std::stop_token& stop) {
            task_(stop);
            if (wake && !stop.stop_requested())
                wake();
        };
        thread_ = native::tryToStartThread(run);
        if (!thread_.joinable())
            run({});
    }
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;

    [[nodiscard]] bool done() const {
        return result_.valid() && result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }

    /// Waits for the result, which can be taken once.
    Value take() { return result_.get(); }

private:
    std::packaged_task<Value(std::stop_token)> task_;
    std::future<Value> result_;
    std::jthread thread_;
};

} // namespace hanoi
