#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <system_error>
#include <thread>
#include <vector>

namespace hanoi::native {

/// A thread that is not joinable, and has not run `work`, if the system has none to give.
template <class Work>
std::jthread tryToStartThread(Work work) try {
    return std::jthread(std::move(work));
} catch (const std::system_error&) {
    return {};
}

/// Threads that stay for a whole search: its steps are too short to start new ones for each.
class ThreadPool {
public:
    /// Zero threads means one for each core. It makes do with those that it can start.
    explicit ThreadPool(std::size_t threads);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// Runs the job on every thread, the caller's too, waits for all, and throws what any of them threw.
    void run(const std::function<void()>& job);

private:
    void start();
    void serve();
    void work();

    std::size_t threads_;
    const std::function<void()>* job_ = nullptr; // none ends the threads
    std::atomic<unsigned> round_ = 0;
    std::atomic<unsigned> finished_ = 0;
    std::atomic_flag failed_;
    std::exception_ptr failure_;
    std::vector<std::jthread> others_;
};

} // namespace hanoi::native
