#pragma once

#include <optional>
#include <string>

#include "rules/count.hpp"
#include "rules/puzzle.hpp"

/// What `scramble --json` and `--csv` write. docs/commands.md has the fields.
namespace hanoi {

struct ScrambleRow {
    Puzzle puzzle;
    Position nearestGoal;
    std::optional<Count> minimum;
};

inline constexpr std::string_view scramblesCsvHeader = "puzzle,discs,pegs,minimum\n";

std::string csvLine(const ScrambleRow& row);
std::string jsonLine(const ScrambleRow& row);

} // namespace hanoi
