#pragma once

#include <cstdint>
#include <cstdlib>
#include <functional>
#include <memory>

namespace hanoi {

/// Runs a job on every worker at once, the caller among them, and returns when all have finished.
using Workers = std::function<void(const std::function<void()>& job)>;

using ZeroedMemory = std::unique_ptr<void, void (*)(void*)>;

/// What a search asks of the machine. The defaults work anywhere: one worker, who is never stopped.
struct SearchPort {
    /// Called once a search. The results do not depend on how many workers there are.
    std::function<Workers()> workers = [] {
        return Workers([](const std::function<void()>& job) { job(); });
    };

    /// Zeros that take room only once they are touched, or null.
    ZeroedMemory (*zeroed)(std::size_t bytes) = [](std::size_t bytes) {
        return ZeroedMemory(std::calloc(bytes, 1), std::free);
    };

    /// Whether that many more bytes can be touched. A system may promise more than it has, and then kill.
    std::function<bool(std::uint64_t bytes)> hasRoomFor = [](std::uint64_t) { return true; };

    /// Any worker may ask, and often. Once true, it stays true.
    std::function<bool()> stopped = [] { return false; };
};

} // namespace hanoi
