#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/colour.hpp"

namespace hanoi {

/// One column of one row. Where it has no colour, the terminal's own is used.
struct Cell {
    std::string character = " ";
    std::optional<Colour> ink;
    std::optional<Colour> paper;
};

using Row = std::vector<Cell>;
using Picture = std::vector<Row>;

Row cellsOf(std::string_view characters, std::optional<Colour> ink = {});

/// The columns of the longest row.
std::size_t widthOf(const Picture& picture);

/// Side by side with their tops level, `gap` columns apart.
Picture beside(Picture left, const Picture& right, std::size_t gap);

/// What a terminal can show: no colour, the eight of ANSI, xterm's 256, or any.
enum class Colours : std::uint8_t { none, basic, palette, full };

bool isGrey(Colour colour);

/// The nearest of the eight colours.
int basicIndex(Colour colour);

/// The nearest of xterm's colours 16 to 231.
int cubeIndex(Colour colour);

/// Lines without trailing spaces, coloured by ANSI escape sequences.
std::string toText(const Picture& picture, Colours colours);

} // namespace hanoi
