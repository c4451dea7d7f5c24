#include "native/search.hpp"

#include <sys/mman.h>

#include "native/memory.hpp"
#include "native/thread_pool.hpp"

namespace hanoi::native {

namespace {

/// With small pages, a search spends more time on page faults than on searching.
ZeroedMemory zeroedInHugePages(std::size_t bytes) {
    ZeroedMemory memory = SearchPort().zeroed(bytes);
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    if (void* start = memory.get(); memory && std::align(hugePage, hugePage, start, bytes) != nullptr)
        madvise(start, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
    return memory;
}

/// Asking takes longer than a small search does. The rest of the program needs some room too.
bool machineHasRoomFor(std::uint64_t bytes) {
    constexpr std::uint64_t little = std::uint64_t{4} << 20;
    return bytes < little || bytes + bytes / 64 + 4 * little <= spareMemory();
}

} // namespace

SearchPort searchPort(std::stop_token stop, std::size_t threads) {
    const auto workers = [threads]() -> Workers {
        return [pool = std::make_shared<ThreadPool>(threads)](const std::function<void()>& job) {
            pool->run(job);
        };
    };
    return {workers, zeroedInHugePages, machineHasRoomFor,
            [stop = std::move(stop)] { return stop.stop_requested(); }};
}

} // namespace hanoi::native
