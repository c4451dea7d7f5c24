#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi::lesson {

enum class Script : std::uint8_t { level, raised, lowered };

struct Span {
    std::string text;
    bool strong = false;
    bool emphasis = false;
    bool formula = false;
    Script script = Script::level;
    std::string link;
};

using Prose = std::vector<Span>;

/// Reads `2^n - 1`, `H_{n-1}` or `2 * 7`.
Prose parseFormula(std::string_view written);

/// "2 * n - 1" as "2 × n − 1". Also >=, <= and three dots.
std::string withProperSigns(std::string formula);

/// With formulas as they are typed: 2^n - 1, 2^(n+1), H(n-1).
std::string toPlainText(const Prose& prose);

/// The subset of HTML that Qt's labels show too, with real superscripts and subscripts.
std::string toHtml(const Prose& prose);

} // namespace hanoi::lesson
