#include "text_art/picture.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"

namespace hanoi {

namespace {

constexpr int foreground = 38;
constexpr int background = 48;

/// A step of xterm's colour cube, which has 0, then 95 to 255 in forties. The bounds keep disc colours apart.
int cubeStep(int channel) {
    return channel < 48 ? 0 : std::max(1, (channel - 30) / 40);
}

std::string escapeFor(int layer, std::optional<Colour> colour, Colours colours) {
    if (!colour)
        return {};
    if (colours == Colours::basic)
        return fmt::format("\x1b[{}{}m", layer / 10, basicIndex(*colour));
    if (colours == Colours::full)
        return fmt::format("\x1b[{};2;{};{};{}m", layer, colour->red, colour->green, colour->blue);
    return fmt::format("\x1b[{};5;{}m", layer, cubeIndex(*colour));
}

std::string toLine(const Row& row, Colours colours) {
    std::string line;
    std::string current;
    const auto switchTo = [&](const std::string& escapes) {
        if (escapes != current)
            line += (current.empty() ? "" : "\x1b[0m") + escapes;
        current = escapes;
    };
    for (const Cell& cell : row) {
        // Black or white could be the terminal's background.
        const bool ownInk = colours == Colours::basic && cell.ink && !cell.paper && isGrey(*cell.ink);
        if (colours != Colours::none)
            switchTo(escapeFor(foreground, ownInk ? std::nullopt : cell.ink, colours) +
                     escapeFor(background, cell.paper, colours));
        line += cell.character;
    }
    switchTo({});
    line.erase(line.find_last_not_of(' ') + 1);
    return line;
}

} // namespace

Row cellsOf(std::string_view characters, std::optional<Colour> ink) {
    Row cells;
    for (const std::string_view character : text::characters(characters))
        cells.push_back({std::string(character), ink});
    return cells;
}

std::size_t widthOf(const Picture& picture) {
    return picture.empty() ? 0 : std::ranges::max_element(picture, {}, &Row::size)->size();
}

Picture beside(Picture left, const Picture& right, std::size_t gap) {
    const std::size_t margin = widthOf(left) + gap;
    left.resize(std::max(left.size(), right.size()));
    for (std::size_t row = 0; row < right.size(); ++row) {
        left[row].resize(margin);
        left[row].insert(left[row].end(), right[row].begin(), right[row].end());
    }
    return left;
}

bool isGrey(Colour colour) {
    const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
    return most - least < 32;
}

int basicIndex(Colour colour) {
    const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
    const int middle = (least + most) / 2;
    if (isGrey(colour))
        return middle < 100 ? 0 : 7;
    return (colour.red > middle ? 1 : 0) | (colour.green > middle ? 2 : 0) | (colour.blue > middle ? 4 : 0);
}

int cubeIndex(Colour colour) {
    return 16 + (36 * cubeStep(colour.red)) + (6 * cubeStep(colour.green)) + cubeStep(colour.blue);
}

std::string toText(const Picture& picture, Colours colours) {
    std::string lines;
    for (const Row& row : picture)
        lines += toLine(row, colours) + '\n';
    return lines;
}

} // namespace hanoi
