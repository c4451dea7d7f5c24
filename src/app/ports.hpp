#pragma once

#include <chrono>
#include <memory>

#include "app/jobs.hpp"
#include "app/store.hpp"
#include "play/events.hpp"
#include "play/snapshot.hpp"

/// What the application needs of the system that it runs on.
namespace hanoi::app {

class Clock {
public:
    using Time = std::chrono::sys_time<std::chrono::microseconds>;

    Clock() = default;
    Clock(const Clock&) = delete;
    Clock(Clock&&) = delete;
    Clock& operator=(const Clock&) = delete;
    Clock& operator=(Clock&&) = delete;
    virtual ~Clock() = default;

    [[nodiscard]] virtual Instant now() const = 0;
    /// The date and the time of day, which may jump; now() never does.
    [[nodiscard]] virtual Time calendar() const = 0;
    /// In the time zone of the player.
    [[nodiscard]] virtual std::chrono::year_month_day localDay(std::chrono::sys_seconds time) const = 0;
    /// Differs from call to call, and from run to run.
    virtual std::uint64_t freshSeed() = 0;
};

/// Is given each event of the player's games, with the game after it.
using LogSink = std::function<Result<void>(const Event&, const Snapshot&, Instant)>;

/// The clock and the jobs must outlive the application. Without a store, nothing does.
struct Ports {
    Clock& clock;
    Jobs& jobs;
    std::unique_ptr<Store> store;
    LogSink log;
};

} // namespace hanoi::app
