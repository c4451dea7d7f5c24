#include "formats/table.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace hanoi::table {

/// Nothing if its quotation mark is never closed.
std::optional<std::string> Rows::takeCell() {
    const auto endAfter = [this](std::size_t from) {
        return std::min(rest_.find_first_of(std::string{separator_, '\n'}, from), rest_.size());
    };
    const std::size_t opening = rest_.find_first_not_of(' ');
    const bool quoted = opening != std::string_view::npos && rest_[opening] == '"';
    std::size_t closing = quoted ? rest_.find('"', opening + 1) : 0;
    while (quoted && closing != std::string_view::npos && rest_.substr(closing + 1).starts_with('"'))
        closing = rest_.find('"', closing + 2);
    if (closing == std::string_view::npos)
        return std::nullopt;
    const std::string_view written = text::trim(rest_.substr(0, endAfter(closing)));
    const bool wholly = quoted && written.size() == closing - opening + 1;
    rest_.remove_prefix(endAfter(closing));
    if (!wholly)
        return std::string(written);
    return text::replaceAll(std::string(text::trim(written.substr(1, written.size() - 2))), "\"\"", "\"");
}

Result<Cells> Rows::next() {
    while (!rest_.empty()) {
        ++number_;
        Cells cells;
        for (bool more = true; more; rest_.remove_prefix(rest_.empty() ? 0 : 1)) {
            auto cell = takeCell();
            if (!cell || cells.size() == limits::tableColumns)
                return tl::unexpected(inCell(
                    {cell ? Fault::tableTooWide : Fault::tableOpenQuote, {{"most", limits::tableColumns}}},
                    number_, std::to_string(cells.size() + 1)));
            cells.push_back(std::move(*cell));
            more = rest_.starts_with(separator_);
        }
        if (!std::ranges::all_of(cells, &std::string::empty))
            return cells;
    }
    return Cells();
}

std::optional<std::size_t> Table::find(std::string_view column) const {
    const auto found = std::ranges::find(header, column, plainName);
    return found != header.end() ? std::optional(static_cast<std::size_t>(found - header.begin()))
                                 : std::nullopt;
}

std::optional<Table> headedBy(std::string_view column, std::string_view text) {
    // Excel takes such a first line for an order, and gives it no row.
    if (text.starts_with("sep="))
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    std::optional<Table> best;
    // The last is for a single column, whose cells may hold any of the others.
    for (const char separator : {',', ';', '|', '\t'}) {
        Table table{{}, Rows(text, separator)};
        while (table.rows.number() < (best ? best->rows.number() : limits::rowsAboveHeader + 1)) {
            auto cells = table.rows.next();
            if (!cells || cells->empty())
                break;
            table.header = std::move(*cells);
            if (!table.find(column))
                continue;
            if (!best || table.rows.number() < best->rows.number() ||
                (table.rows.number() == best->rows.number() && table.header.size() >= best->header.size()))
                best = table;
            break;
        }
    }
    return best;
}

std::string plainName(std::string_view column) {
    std::string name = text::folded(column);
    std::ranges::replace_if(name, [](char c) { return c == ' ' || c == '-'; }, '_');
    return name;
}

std::string line(std::span<const std::string> cells) {
    Cells fields;
    for (const std::string& cell : cells)
        fields.push_back(text::csvField(text::replaceAll(cell, "\n", " ")));
    return text::join(fields, ",") + '\n';
}

Problem inCell(Problem problem, std::size_t row, std::string_view column) {
    problem.details.insert(problem.details.end(), {{"row", row}, {"column", column}});
    return problem;
}

} // namespace hanoi::table
