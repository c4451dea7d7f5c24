#pragma once

#include <string>
#include <string_view>

#include "play/record.hpp"

/// Records for other programs, each with its line end.
namespace hanoi {

inline constexpr std::string_view recordCsvHeader = "puzzle,name,moves,ms,date,assisted,perfect,undos\n";

std::string csvLine(const Record& record);
std::string jsonLine(const Record& record);

} // namespace hanoi
