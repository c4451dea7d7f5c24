#pragma once

#include <chrono>
#include <optional>
#include <string_view>

#include "rules/count.hpp"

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

} // namespace hanoi::lesson
