#include "words/verdict_table.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "words/check.hpp"
#include "words/numbers.hpp"
#include "words/problems.hpp"

namespace hanoi::words {

namespace {

std::string briefMinimum(const std::optional<Distance>& minimum) {
    if (!minimum)
        return tr("unknown");
    return fill(minimum->proven ? std::string_view("{count}") : tr("at most {count}"),
                {{"count", grouped(minimum->moves)}});
}

Phrase wordFor(Verdict verdict) {
    switch (verdict) {
    case Verdict::optimal: return tr("verdict", "optimal");
    case Verdict::solved: return tr("verdict", "solved");
    case Verdict::unfinished: return tr("verdict", "unfinished");
    case Verdict::illegal: return tr("verdict", "illegal");
    case Verdict::unreadable: break;
    }
    return tr("verdict", "unreadable");
}

std::string totalOf(Verdict verdict, std::size_t lists) {
    switch (verdict) {
    case Verdict::optimal: return plural("{count} optimal", "{count} optimal", lists);
    case Verdict::solved: return plural("{count} solved", "{count} solved", lists);
    case Verdict::unfinished: return plural("{count} unfinished", "{count} unfinished", lists);
    case Verdict::illegal: return plural("{count} illegal", "{count} illegal", lists);
    case Verdict::unreadable: break;
    }
    return plural("{count} unreadable", "{count} unreadable", lists);
}

} // namespace

void VerdictTable::add(std::string_view file, const Result<Judgement>& list) {
    if (!list && !isUnreadable(list.error())) {
        ++failures_;
        return;
    }
    const Verdict verdict = list ? list->verdict : Verdict::unreadable;
    ++verdicts_.at(static_cast<std::size_t>(verdict));
    const std::string name(wordFor(verdict));
    if (list) {
        inferred_ |= list->inferred.any();
        rows_.push_back({text::printable(file), name, grouped(list->moves), briefMinimum(list->minimum),
                         briefPuzzle(*list), briefFinding(*list)});
    } else {
        rows_.push_back({text::printable(file), name, "", "", "", explain(list.error())});
    }
}

std::string VerdictTable::text(std::size_t columns) const {
    if (rows_.empty())
        return {};
    std::vector<Row> rows{{tr("column heading", "File"), tr("column heading", "Verdict"),
                           tr("column heading", "Moves"), tr("column heading", "Minimum"),
                           tr("column heading", "Puzzle"), ""}};
    rows.insert(rows.end(), rows_.begin(), rows_.end());
    std::vector<std::string> lines(rows.size());
    for (std::size_t column = 0; column + 1 < rows.front().size(); ++column) {
        const auto width = [column](const Row& row) { return text::width(row.at(column)); };
        const std::size_t widest = width(*std::ranges::max_element(rows, {}, width));
        const bool isNumber = column == 2 || column == 3;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const std::string& cell = rows[row].at(column);
            const std::string gap(widest - text::width(cell), ' ');
            lines[row] += (isNumber ? gap + cell : cell + gap) + "  ";
        }
    }
    const bool fits = std::ranges::all_of(rows, [&](const Row& row) {
        return text::width(lines.front()) + text::width(row.back()) <= columns;
    });
    const auto paragraph = [columns](const std::string& sentences) {
        return text::wrapped(sentences, columns) + '\n';
    };

    std::string table;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::string& remark = rows[row].back();
        const std::string line = fits ? lines[row] + remark : lines[row];
        table += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
        if (!fits && !remark.empty())
            table += paragraph("    " + remark);
    }
    table += '\n' + paragraph(totals());
    if (inferred_)
        table += paragraph(
            tr("* Some of it was worked out from the list. To grade, give --discs, --from and --to."));
    return table + paragraph(tr("'hanoi check FILE' says how one list was read, and shows its board."));
}

std::string VerdictTable::totals() const {
    std::vector<std::string> totals;
    for (std::size_t verdict = 0; verdict < verdicts_.size(); ++verdict)
        if (verdicts_.at(verdict) > 0)
            totals.push_back(totalOf(static_cast<Verdict>(verdict), verdicts_.at(verdict)));
    if (failures_ > 0)
        totals.push_back(plural("{count} not judged", "{count} not judged", failures_));
    return fill(tr("In all: {totals}."), {{"totals", text::join(totals, ", ")}});
}

} // namespace hanoi::words
