#include "native/memory.hpp"

#include <limits>

#include <gtest/gtest.h>

#include "support/scratch.hpp"

namespace hanoi::native {
namespace {

class SpareMemory : public testing::Test {
protected:
    void give(const std::filesystem::path& file, std::string_view text) const {
        std::filesystem::create_directories(root_.path(file.parent_path().string()));
        root_.write(file.string(), text);
    }

    [[nodiscard]] std::uint64_t spare() const { return spareMemory(root_.path()); }

private:
    test::Scratch root_;
};

TEST_F(SpareMemory, IsWhatTheMachineHasAvailableIfItSays) {
    EXPECT_EQ(spare(), std::numeric_limits<std::uint64_t>::max());
    give("proc/meminfo", "MemTotal: 9000 kB\nMemFree:  10 kB\nMemAvailable:   2000 kB\n");
    EXPECT_EQ(spare(), 2'048'000U);
}

TEST_F(SpareMemory, IsTheLeastOfTheGroupsAroundTheProcess) {
    give("proc/meminfo", "MemAvailable: 2000 kB\n");
    give("proc/self/cgroup", "0::/user/job\n");
    give("sys/fs/cgroup/user/job/memory.max", "max\n");
    EXPECT_EQ(spare(), 2'048'000U);
    give("sys/fs/cgroup/user/memory.max", "5000\n");
    give("sys/fs/cgroup/user/memory.stat", "anon 1000\nfile 3000\nshmem 200\n");
    EXPECT_EQ(spare(), 3800U);
    give("sys/fs/cgroup/user/memory.max", "1000\n");
    EXPECT_EQ(spare(), 0U);
}

TEST_F(SpareMemory, IsFoundInAnOlderContainerThatSeesOnlyItsOwnGroup) {
    give("proc/self/cgroup", "5:pids:/docker/1\n4:memory:/docker/1\n");
    give("sys/fs/cgroup/memory/memory.limit_in_bytes", "5000\n");
    give("sys/fs/cgroup/memory/memory.stat", "rss 7\ntotal_cache 3000\ntotal_rss 1000\n");
    EXPECT_EQ(spare(), 4000U);
}

} // namespace
} // namespace hanoi::native
