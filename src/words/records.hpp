#pragma once

#include <span>
#include <string>
#include <vector>

#include "play/record.hpp"

namespace hanoi::words {

/// "Classic, 5 discs". A start or a goal that is not the usual one is named too.
std::string describe(const Puzzle& puzzle);

/// "3 undos", or nothing for a game that had none or did not count them.
std::string undosOf(const Record& record);

/// Lines of text: a small table for each run of records of one puzzle, or that there are none.
std::vector<std::string> recordsTable(std::span<const Record> records,
                                      std::chrono::year_month_day (*dayOf)(std::chrono::sys_seconds));

} // namespace hanoi::words
