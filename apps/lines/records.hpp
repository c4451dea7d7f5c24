#pragma once

#include <span>
#include <string>
#include <vector>

#include "play/record.hpp"

namespace hanoi {

/// A table for each run of records of one puzzle, with dates in the player's time zone.
std::vector<std::string> recordLines(std::span<const Record> records);

} // namespace hanoi
