#include "app/checking.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "words/check.hpp"
#include "words/numbers.hpp"
#include "words/verdict_table.hpp"

namespace hanoi::app {

void Checking::begin() {
    checked_ = {.summary = {words::readingList}};
}

void Checking::take(Result<CheckedClass> checked) {
    checked_ = checked ? std::move(*checked) : CheckedClass{.summary = words::warning(checked.error())};
    sort();
}

void Checking::sortBy(ClassColumn column) {
    descending_ = std::exchange(sortedBy_, column) == column && !descending_;
    sort();
}

void Checking::sort() {
    std::ranges::sort(checked_.rows, {}, [this](const CheckedRow& row) {
        return std::tuple(sortedBy_ == ClassColumn::verdict ? row.verdict : Verdict::optimal,
                          sortedBy_ == ClassColumn::moves ? row.moves.value_or(UINT64_MAX) : 0,
                          text::folded(row.student), row.file);
    });
    if (descending_)
        std::ranges::reverse(checked_.rows);
}

CheckView Checking::view() const {
    namespace caption = words::caption;
    CheckView view{.message = checked_.summary,
                   .descending = descending_,
                   .exportCsv = {ExportClass{}, caption::exportClass, !checked_.rows.empty()}};
    for (const auto& [column, label] : {std::pair(ClassColumn::student, caption::student),
                                        {ClassColumn::verdict, caption::verdict},
                                        {ClassColumn::moves, caption::moveCount}})
        view.columns.push_back({.command = column, .label = label, .chosen = column == sortedBy_});
    for (const CheckedRow& row : checked_.rows)
        view.rows.push_back({row.student,
                             row.file,
                             row.verdict,
                             words::wordFor(row.verdict),
                             row.moves ? words::grouped(*row.moves) : "",
                             row.puzzle,
                             row.finding,
                             {ReplayRow{view.rows.size()}, caption::replay, row.list.has_value()}});
    return view;
}

} // namespace hanoi::app
