#include "formats/summary.hpp"

#include "core/text.hpp"
#include "notation/values.hpp"

namespace hanoi {

namespace {

constexpr std::string_view summaryColumns =
    "rules,pegs,discs,lists,optimal,solved,unfinished,illegal,unreadable,median_legal_moves";

} // namespace

std::string Tally::medianLegalMoves() const {
    const std::uint64_t read = lists - verdicts.back();
    if (read == 0)
        return {};
    const auto nth = [this](std::uint64_t place) {
        auto each = listsByLegalMoves.begin();
        for (; place >= each->second; ++each)
            place -= each->second;
        return each->first;
    };
    const std::uint64_t twice = nth((read - 1) / 2) + nth(read / 2);
    return std::to_string(twice / 2) + (twice % 2 == 1 ? ".5" : "");
}

void addTo(Summary& summary, const Ruling& ruling, const PuzzleOutline& task) {
    std::optional<PuzzleSize> size;
    if (ruling.list) {
        const Puzzle& puzzle = ruling.list->replay.puzzle;
        size = {puzzle.rules().set(), puzzle.rules().pegCount(), puzzle.discs()};
    } else if (task.discs) {
        size = {task.rules, task.pegs.value_or(task.pegsNeeded), *task.discs};
    }
    Tally& tally = summary[size];
    ++tally.lists;
    ++tally.verdicts.at(static_cast<std::size_t>(ruling.verdict()));
    if (ruling.list)
        ++tally.listsByLegalMoves[ruling.list->legalMoves];
}

std::string summaryCsvHeader() {
    return std::string(summaryColumns) + '\n';
}

std::vector<std::string> summaryCells(const std::optional<PuzzleSize>& size, const Tally& tally) {
    std::vector<std::string> cells(3);
    if (size)
        cells = {std::string(nameOf(size->rules)), std::to_string(size->pegs), std::to_string(size->discs)};
    cells.push_back(std::to_string(tally.lists));
    for (const std::uint64_t lists : tally.verdicts)
        cells.push_back(std::to_string(lists));
    cells.push_back(tally.medianLegalMoves());
    return cells;
}

ResultLines summaryLines(const std::optional<PuzzleSize>& size, const Tally& tally) {
    const std::vector<std::string> cells = summaryCells(size, tally);
    const std::vector<std::string_view> names = text::split(summaryColumns, ',');
    std::vector<std::string> members;
    for (std::size_t column = 0; column < cells.size(); ++column)
        if (const std::string& cell = cells[column]; !cell.empty())
            members.push_back(jsonString(names[column]) + ':' + (column == 0 ? jsonString(cell) : cell));
    return {'{' + text::join(members, ",") + "}\n", text::join(cells, ",") + '\n'};
}

} // namespace hanoi
