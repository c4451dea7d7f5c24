#include "native/search.hpp"

#include <sys/mman.h>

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

} // namespace

SearchPort searchPort(std::stop_token stop, std::size_t threads) {
    const auto workers = [threads]() -> Workers {
        return [pool = std::make_shared<ThreadPool>(threads)](const std::function<void()>& job) {
            pool->run(job);
        };
    };
    return {workers, zeroedInHugePages, [stop = std::move(stop)] { return stop.stop_requested(); }};
}

} // namespace hanoi::native
