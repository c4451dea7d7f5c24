#pragma once

#include <string>

/// Numbers as the language in use writes them.
namespace hanoi::words {

/// "18433" as "18,433".
std::string groupDigits(std::string digits);

/// "25.8" as "25,8", where that is the custom.
std::string withDecimalMark(std::string number);

} // namespace hanoi::words
