#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "checker/judgement.hpp"

namespace hanoi::words {

/// The verdicts on several files, with their totals.
class VerdictTable {
public:
    /// A problem that is not the verdict "unreadable" is counted, but gets no row.
    void add(std::string_view file, const Result<Judgement>& list);

    /// If the rows are too wide, each one's remark goes under it.
    [[nodiscard]] std::string text(std::size_t columns) const;

private:
    using Row = std::array<std::string, 6>; // the last cell is a remark

    [[nodiscard]] std::string totals() const;

    std::vector<Row> rows_;
    std::array<std::size_t, 5> verdicts_{};
    std::size_t failures_ = 0;
    bool inferred_ = false;
};

} // namespace hanoi::words
