#pragma once

#include <chrono>

#include "rules/puzzle.hpp"

namespace hanoi {

/// A day of the calendar, in no time zone.
using Day = std::chrono::sys_days;

inline constexpr Day firstDay = std::chrono::year(1) / 1 / 1;
inline constexpr Day lastDay = std::chrono::year(9999) / 12 / 31;

struct DailyPuzzle {
    Puzzle puzzle;
    std::size_t minimum = 0;
};

/// The same on every machine and in every release, so it rests on nothing but the rules.
DailyPuzzle dailyPuzzle(Day day);

} // namespace hanoi
