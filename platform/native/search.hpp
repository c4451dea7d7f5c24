#pragma once

#include <new>
#include <stop_token>

#include "solver/solver.hpp"

namespace hanoi::native {

/// Threads, huge pages and the machine's spare memory. Zero threads means one for each core.
SearchPort searchPort(std::stop_token stop = {}, std::size_t threads = 0);

/// The Result of `work()`, or Fault::outOfMemory.
template <class Work>
auto withinMemory(Work work) -> decltype(work()) try {
    return work();
} catch (const std::bad_alloc&) {
    return fail(Fault::outOfMemory);
}

} // namespace hanoi::native
