#include "native/memory.hpp"

#include <algorithm>
#include <fstream>
#include <limits>
#include <optional>
#include <string>

namespace hanoi::native {

namespace {

/// The number after a word in a file, or without a word the one that it begins with.
std::optional<std::uint64_t> figureIn(const std::filesystem::path& file, std::string_view name = {}) {
    std::ifstream words(file);
    for (std::string word; word != name && words >> word;) {
    }
    std::uint64_t figure = 0;
    return words >> figure ? std::optional(figure) : std::nullopt;
}

/// Where a version of control groups keeps a group's limit, and the use that cannot be reclaimed.
struct GroupFiles {
    std::string_view controller;
    std::string_view mount;
    std::string_view limit;
    std::string_view anonymous;
    std::string_view shared;
};

constexpr GroupFiles groupsOne{":memory:", "sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss",
                               "total_shmem"};
constexpr GroupFiles groupsTwo{"::", "sys/fs/cgroup", "memory.max", "anon", "shmem"};

constexpr std::uint64_t unbounded = std::numeric_limits<std::uint64_t>::max();

/// In a group and those above it. A container may see only its own, as the top one.
std::uint64_t spareIn(const std::filesystem::path& root, const GroupFiles& files,
                      const std::filesystem::path& group) {
    const std::uint64_t above = group.empty() ? unbounded : spareIn(root, files, group.parent_path());
    const auto folder = root / files.mount / group;
    const auto limit = figureIn(folder / files.limit);
    if (!limit)
        return above;
    const std::uint64_t used = figureIn(folder / "memory.stat", files.anonymous).value_or(0) +
                               figureIn(folder / "memory.stat", files.shared).value_or(0);
    return std::min(above, *limit - std::min(*limit, used));
}

} // namespace

std::uint64_t spareMemory(const std::filesystem::path& root) {
    const auto kibibytes = figureIn(root / "proc/meminfo", "MemAvailable:");
    std::uint64_t spare = kibibytes ? *kibibytes * 1024 : unbounded;
    std::ifstream groups(root / "proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        for (const GroupFiles& files : {groupsOne, groupsTwo}) {
            if (const auto at = line.find(files.controller); at != std::string::npos) {
                const std::filesystem::path group = line.substr(at + files.controller.size());
                spare = std::min(spare, spareIn(root, files, group.relative_path()));
            }
        }
    }
    return spare;
}

} // namespace hanoi::native
