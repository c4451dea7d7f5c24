#pragma once

#include <chrono>
#include <cstdint>

#include "play/stopwatch.hpp"

namespace hanoi {

Instant now();

/// The date and the time of day, which may jump; now() never does.
std::chrono::sys_seconds calendarTime();
std::chrono::sys_time<std::chrono::microseconds> preciseCalendarTime();

/// In the time zone of the player.
std::chrono::year_month_day localDay(std::chrono::sys_seconds time);

/// A seed that differs from run to run.
std::uint64_t freshSeed();

} // namespace hanoi
