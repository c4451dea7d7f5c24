#pragma once

#include <chrono>
#include <optional>
#include <string_view>

#include "rules/count.hpp"
#include <array>

namespace hanoi::lesson {

/// The priests' work, at one move a second.
struct Temple {
    std::optional<std::chrono::year_month_day> since; ///< none until the learner has picked a date
    Count made;
    Count left;
    Count yearsLeft;
};

/// In the language in use, which parseDate() reads besides English.
std::string_view nameOf(std::chrono::month month);

/// Whole years of 365.2425 days.
Count yearsOf(const Count& seconds);

/// Reads "2014-05-31", "31 May 2014", "31.5.2014", "1883" or "3000 BC". "5/6/2014" could be two days.
std::optional<std::chrono::year_month_day> parseDate(std::string_view written);

using TwoDays = std::array<std::chrono::year_month_day, 2>;

/// For a date that could be two days: with the day first, and with the month first.
std::optional<TwoDays> readingsOf(std::string_view written);

/// The one in the month that has this name or number.
std::optional<std::chrono::year_month_day> dayInMonth(const TwoDays& days, std::string_view month);

} // namespace hanoi::lesson
