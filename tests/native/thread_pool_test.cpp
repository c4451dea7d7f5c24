#include "native/thread_pool.hpp"

#include <gtest/gtest.h>

namespace hanoi::native {
namespace {

TEST(ThreadPool, RunsEachJobOnEveryThread) {
    ThreadPool pool(3);
    std::atomic<int> runs = 0;
    for (int job = 1; job <= 5; ++job) {
        pool.run([&] { ++runs; });
        EXPECT_EQ(runs, 3 * job);
    }
}

TEST(ThreadPool, HandsAnotherThreadsFailureToTheCaller) {
    const auto job = [caller = std::this_thread::get_id()] {
        if (std::this_thread::get_id() != caller)
            throw std::bad_alloc();
    };
    EXPECT_THROW(ThreadPool(3).run(job), std::bad_alloc);
}

} // namespace
} // namespace hanoi::native
