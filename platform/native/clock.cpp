#include "native/clock.hpp"

#include <ctime>
#include <random>

namespace hanoi {

Instant SystemClock::now() const {
    return std::chrono::time_point_cast<Duration>(std::chrono::steady_clock::now());
}

app::Clock::Time SystemClock::calendar() const {
    return std::chrono::floor<std::chrono::microseconds>(std::chrono::system_clock::now());
}

std::chrono::year_month_day SystemClock::localDay(std::chrono::sys_seconds time) const {
    const std::time_t seconds = time.time_since_epoch().count();
    std::tm local{};
    ::localtime_r(&seconds, &local);
    return std::chrono::floor<std::chrono::days>(time + std::chrono::seconds(local.tm_gmtoff));
}

std::uint64_t SystemClock::freshSeed() {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>()(device);
}

} // namespace hanoi
