#include "lines/records.hpp"

#include "native/clock.hpp"
#include "words/records.hpp"

namespace hanoi {

std::vector<std::string> recordLines(std::span<const Record> records) {
    return words::recordsTable(records,
                               [](std::chrono::sys_seconds time) { return SystemClock().localDay(time); });
}

} // namespace hanoi
