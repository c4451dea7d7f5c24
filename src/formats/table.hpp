#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/problem.hpp"

/// Tables as spreadsheets save them in text.
namespace hanoi::table {

using Cells = std::vector<std::string>;

/// Reads a row at a time. The text has plain line ends, and must outlive it.
class Rows {
public:
    Rows(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    /// The next row that is not empty, with its cells trimmed; no cells at the end.
    Result<Cells> next();
    /// Of that row, as a spreadsheet numbers it.
    [[nodiscard]] std::size_t number() const { return number_; }

private:
    std::optional<std::string> takeCell();

    std::string_view rest_;
    char separator_;
    std::size_t number_ = 0;
};

struct Table {
    Cells header;
    Rows rows; ///< those under it

    /// In any letter case, and with spaces or hyphens for underscores.
    [[nodiscard]] std::optional<std::size_t> find(std::string_view column) const;
};

/// The header is the first row that names this column, with whichever separator makes it do so.
std::optional<Table> headedBy(std::string_view column, std::string_view text);

/// "Max moves" as "max_moves".
std::string plainName(std::string_view column);

/// One line of CSV, in which every cell is text to a spreadsheet.
std::string line(std::span<const std::string> cells);

/// Adds the place to a problem. A column without a name goes by its number, from 1.
Problem inCell(Problem problem, std::size_t row, std::string_view column);

} // namespace hanoi::table
