#include "words/verdict_table.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "words/check.hpp"
#include "words/diagnosis.hpp"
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

/// Columns from `firstNumber` to `lastNumber` are set to the right. Each is followed by a gap.
std::vector<std::string> alignedRows(const std::vector<std::vector<std::string>>& rows,
                                     std::size_t firstNumber, std::size_t lastNumber) {
    std::vector<std::string> lines(rows.size());
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        const auto width = [column](const auto& row) { return text::width(row.at(column)); };
        const std::size_t widest = width(*std::ranges::max_element(rows, {}, width));
        const bool isNumber = column >= firstNumber && column <= lastNumber;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const std::string& cell = rows[row].at(column);
            const std::string gap(widest - text::width(cell), ' ');
            lines[row] += (isNumber ? gap + cell : cell + gap) + "  ";
        }
    }
    return lines;
}

std::string endedRow(const std::string& line) {
    return line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
}

} // namespace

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

void VerdictTable::add(std::string_view name, const Result<Judgement>& list,
                       const std::optional<Diagnosis>& diagnosis, std::string_view player) {
    const Verdict verdict = list ? list->verdict : Verdict::unreadable;
    ++verdicts_.at(static_cast<std::size_t>(verdict));
    const std::string label = text::printable(
        fill(player.empty() ? "{name}" : "{name} ({player})", {{"name", name}, {"player", player}}));
    if (list) {
        inferred_ |= list->inferred.any();
        rows_.push_back(
            {label, wordFor(verdict), grouped(list->moves), briefMinimum(list->minimum), briefPuzzle(*list)});
        remarks_.push_back(Message{briefFinding(*list), diagnosis ? explain(*diagnosis) : ""}.whole());
    } else {
        rows_.push_back({label, wordFor(verdict), "", "", ""});
        remarks_.push_back(explain(list.error()));
    }
}

std::string VerdictTable::text(std::size_t columns) const {
    if (rows_.empty())
        return {};
    std::vector<std::vector<std::string>> rows{
        {of_ == Of::files ? tr("column heading", "File") : tr("column heading", "Student"),
         tr("column heading", "Verdict"), tr("column heading", "Moves"), tr("column heading", "Minimum"),
         tr("column heading", "Puzzle")}};
    rows.insert(rows.end(), rows_.begin(), rows_.end());
    const std::vector<std::string> lines = alignedRows(rows, 2, 3);
    const bool fits = std::ranges::all_of(remarks_, [&](const std::string& remark) {
        return text::width(lines.front()) + text::width(remark) <= columns;
    });
    const auto paragraph = [columns](const std::string& sentences) {
        return text::wrapped(sentences, columns) + '\n';
    };

    std::string table = endedRow(lines.front());
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const std::string& remark = remarks_[row];
        table += endedRow(fits ? lines[row + 1] + remark : lines[row + 1]);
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

std::string summaryTable(std::vector<std::vector<std::string>> rows) {
    rows.insert(rows.begin(),
                {tr("column heading", "Rules"), tr("column heading", "Pegs"), tr("column heading", "Discs"),
                 tr("column heading", "Lists"), wordFor(Verdict::optimal), wordFor(Verdict::solved),
                 wordFor(Verdict::unfinished), wordFor(Verdict::illegal), wordFor(Verdict::unreadable),
                 tr("column heading", "Median legal moves")});
    std::string table;
    for (const std::string& line : alignedRows(rows, 1, rows.front().size()))
        table += endedRow(line);
    return table;
}

std::string taskChosen(const Puzzle& task) {
    return plural("All are judged against the task that most of them solve: {count} disc, {code}.",
                  "All are judged against the task that most of them solve: {count} discs, {code}.",
                  task.discs(), {{"code", toCode(task)}});
}

std::string allOneStudent(std::string_view student) {
    return fill(tr("All the files count as the work of one student, '{name}'. If that is the whole class, "
                   "check that folder itself, out of its zip."),
                {{"name", text::printable(student)}});
}

std::string aboutSavedGame(std::string_view player, bool assisted) {
    if (player.empty())
        return assisted ? tr("A saved game, played with help.") : tr("A saved game, played without help.");
    return fill(assisted ? tr("A saved game of {name}, played with help.")
                         : tr("A saved game of {name}, played without help."),
                {{"name", text::printable(player)}});
}

std::string checkingFile(std::size_t number, std::uint64_t movesRead) {
    return plural("File {number}: read {count} move. Ctrl-C stops.",
                  "File {number}: read {count} moves. Ctrl-C stops.", movesRead,
                  {{"number", grouped(number)}});
}

} // namespace hanoi::words
