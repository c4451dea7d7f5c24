#pragma once

#include "app/ports.hpp"

namespace hanoi {

class SystemClock final : public app::Clock {
public:
    [[nodiscard]] Instant now() const override;
    [[nodiscard]] Time calendar() const override;
    [[nodiscard]] std::chrono::year_month_day localDay(std::chrono::sys_seconds time) const override;
    std::uint64_t freshSeed() override;
};

} // namespace hanoi
