#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "play/stopwatch.hpp"
#include "rules/puzzle.hpp"

namespace hanoi {

/// A game that was won.
struct Record {
    Puzzle puzzle;
    std::string name;
    std::size_t moves = 0;
    Duration time{};
    std::chrono::sys_seconds date;
    bool assisted = false;
    bool perfect = false;             ///< in the proven minimum
    std::optional<std::size_t> undos; ///< none if they were not counted

    [[nodiscard]] bool starred() const { return perfect && !assisted; }
};

} // namespace hanoi
