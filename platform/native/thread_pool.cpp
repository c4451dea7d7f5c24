#include "native/thread_pool.hpp"

#include <algorithm>

namespace hanoi::native {

namespace {

/// Stays awake for a moment first, because waking a core can take longer than a step of the search.
void awaitValue(const std::atomic<unsigned>& counter, unsigned wanted) {
    constexpr int patience = 4000;
    for (int tries = 0; counter != wanted; ++tries) {
        if (const unsigned seen = counter; tries > patience && seen != wanted)
            counter.wait(seen);
        else
            std::this_thread::yield();
    }
}

std::size_t cores() {
    static const std::size_t count = std::max(1U, std::thread::hardware_concurrency());
    return count;
}

} // namespace

ThreadPool::ThreadPool(std::size_t threads) : threads_(threads != 0 ? threads : cores()) {}

ThreadPool::~ThreadPool() {
    job_ = nullptr;
    ++round_;
    round_.notify_all();
}

void ThreadPool::run(const std::function<void()>& job) {
    if (round_ == 0)
        start();
    job_ = &job;
    finished_ = 0;
    ++round_;
    round_.notify_all();
    work();
    awaitValue(finished_, static_cast<unsigned>(others_.size()));
    if (failure_)
        std::rethrow_exception(failure_);
}

void ThreadPool::start() {
    others_.reserve(threads_); // a thread that found no room here could never be joined
    for (std::size_t count = 1; count < threads_; ++count)
        if (std::jthread thread = tryToStartThread([this] { serve(); }); thread.joinable())
            others_.push_back(std::move(thread));
}

void ThreadPool::serve() {
    for (unsigned round = 1;; ++round) {
        awaitValue(round_, round);
        if (job_ == nullptr)
            return;
        work();
        ++finished_;
        finished_.notify_one();
    }
}

void ThreadPool::work() try { (*job_)(); } catch (...) {
    if (!failed_.test_and_set())
        failure_ = std::current_exception();
}

} // namespace hanoi::native
