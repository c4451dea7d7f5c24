#include "text_art/chart.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace hanoi {

namespace {

constexpr std::size_t chartRows = 8;
constexpr std::size_t widestBar = 4;
constexpr Colour barColour = rgb(0x2a8f9b);
constexpr Colour markColour = rgb(0xe8705f);

/// A cell that is filled from 0 to 8 eighths.
constexpr std::array blockFills{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
constexpr std::array asciiFills{" ", "_", "_", ".", ".", ":", ":", "#", "#"};
constexpr std::size_t eighths = blockFills.size() - 1;

Row marginRow(std::string_view label, std::size_t width, std::string_view axis) {
    return cellsOf(std::string(width - text::width(label), ' ').append(label).append(axis));
}

} // namespace

Picture paintChart(std::span<const Count> values, std::span<const std::size_t> marked,
                   const ChartOptions& options) {
    const auto [least, greatest] = std::ranges::minmax(values);
    const Count range = std::max(greatest - least, Count(1));
    const std::string top = options.label(greatest);
    const std::string bottom = options.label(least);
    const std::size_t margin = std::max(text::width(top), text::width(bottom));
    const std::size_t room = std::max(options.columns, margin + 3) - margin - 2;
    const std::size_t bars = std::min(values.size(), room);
    const std::size_t barWidth = std::min(room / bars, widestBar);

    Picture picture(chartRows, marginRow("", margin, " |"));
    picture.front() = marginRow(top, margin, " |");
    picture.back() = marginRow(bottom, margin, " |");
    Row axis = marginRow("", margin, " +");
    const auto& fills = options.unicode ? blockFills : asciiFills;
    for (std::size_t bar = 0; bar < bars; ++bar) {
        const std::size_t first = bar * values.size() / bars;
        const std::size_t end = (bar + 1) * values.size() / bars;
        const Count above = std::ranges::max(values.subspan(first, end - first)) - least;
        const std::size_t height = 1 + (above * (chartRows * eighths - 1) / range).sizeAtMost(SIZE_MAX);
        const bool isMarked = std::ranges::any_of(marked, [&](auto at) { return at >= first && at < end; });
        const Colour colour = isMarked ? markColour : barColour;
        for (std::size_t row = 0; row < chartRows; ++row) {
            const std::size_t below = (chartRows - 1 - row) * eighths;
            const Cell cell{fills.at(std::clamp(height, below, below + eighths) - below), colour};
            picture[row].insert(picture[row].end(), barWidth, cell);
        }
        axis.insert(axis.end(), barWidth, isMarked ? Cell{"^", markColour} : Cell{"-"});
    }
    picture.push_back(std::move(axis));

    const std::string last = options.label(values.size() - 1);
    const std::size_t width = bars * barWidth;
    picture.push_back(
        marginRow("", margin, width > last.size() ? "  " + text::pad("0", width - last.size()) + last : ""));
    return picture;
}

} // namespace hanoi
