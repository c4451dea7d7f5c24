#include "formats/plan.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <boost/crc.hpp>
#include <fmt/format.h>

#include "core/text.hpp"
#include "formats/file_kinds.hpp"
#include "formats/study_results.hpp"
#include "formats/verdicts.hpp"
#include "notation/puzzles.hpp"
#include "notation/values.hpp"
#include "solver/solver.hpp"

namespace hanoi::study {

namespace {

constexpr auto planColumns = std::to_array<std::string_view>(
    {"puzzle", "max_moves", "time_limit", "practice", "help", "instructions"});

std::uint32_t crcOf(std::string_view bytes) {
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data(), bytes.size());
    return crc.checksum();
}

/// A number with a decimal point or comma, in thousandths. Nothing for other text.
Result<std::optional<Count>> thousandthsIn(std::string_view cell) {
    const std::string_view whole = cell.substr(0, cell.find_first_of(".,"));
    std::string decimals(cell.substr(std::min(whole.size() + 1, cell.size())));
    const std::string digits = std::string(whole) + decimals;
    if (digits.empty() || digits.size() > 30 || !std::ranges::all_of(digits, text::isDigit))
        return std::nullopt;
    if (decimals.size() == 3 && !whole.empty() && whole.size() <= 3 && whole.front() != '0')
        return fail(Fault::planAmbiguousNumber, {{"text", cell}});
    decimals.resize(3, '0');
    return Count::parse(std::string(whole) + decimals);
}

/// "7.00" as "7". Anything else stays, for its reader to refuse.
Result<std::string> withoutZeroDecimals(std::string_view cell) {
    HANOI_TRY(number, thousandthsIn(cell));
    return number && *number / 1000 * 1000 == *number ? (*number / 1000).toString() : std::string(cell);
}

Result<Setup> setupIn(std::string_view cell) {
    if (cell.empty())
        return fail(Fault::planNoPuzzle);
    HANOI_TRY(written, withoutZeroDecimals(cell));
    HANOI_TRY(puzzle, parsePuzzle(written));
    return Setup::freePlay(puzzle);
}

Result<MoveLimit> moveLimitIn(std::string_view cell, const Puzzle& puzzle) {
    // The apostrophe is what keeps the plus sign in a spreadsheet.
    std::string_view number = cell.substr(cell.starts_with('\'') ? 1 : 0);
    const bool over = number.starts_with('+');
    HANOI_TRY(written, withoutZeroDecimals(text::trim(number.substr(over ? 1 : 0))));
    const auto moves = parseNumber({}, written, over ? 0 : 1, UINT64_MAX);
    if (!moves)
        return fail(Fault::planBadMoves, {{"text", cell}});
    if (over && puzzle.rules().pegCount() > limits::fewestPegs)
        if (const Solver solver(puzzle); !solver.canTable() && !solver.knownDistance(puzzle.start()))
            return fail(Fault::planNoMinimum);
    return MoveLimit{*moves, over};
}

Result<Duration> timeLimitIn(std::string_view cell) {
    constexpr std::uint64_t mostMs = limits::trialSeconds * 1000;
    HANOI_TRY(ms, thousandthsIn(cell));
    if (!ms || *ms == 0 || *ms > mostMs)
        return fail(Fault::planBadSeconds, {{"text", cell}, {"most", limits::trialSeconds}});
    return Duration(static_cast<Duration::rep>(ms->atMost(mostMs)));
}

Result<bool> yesIn(std::string_view cell) {
    constexpr auto noAndYes =
        std::to_array<std::string_view>({"no", "yes", "n", "y", "false", "true", "0", "1"});
    const auto choice = parseChoice({}, cell, noAndYes);
    if (!choice)
        return fail(Fault::planNotYesOrNo, {{"text", cell}});
    return *choice % 2 == 1;
}

/// `column` is one of planColumns. The puzzle comes first.
Result<void> fillIn(Trial& trial, std::string_view column, std::string_view cell) {
    if (column == "puzzle")
        return setupIn(cell).map([&](const Setup& setup) { trial.setup = setup; });
    if (cell.empty())
        return {};
    if (column == "max_moves")
        return moveLimitIn(cell, trial.setup.puzzle()).map([&](MoveLimit limit) { trial.maxMoves = limit; });
    if (column == "time_limit")
        return timeLimitIn(cell).map([&](Duration limit) { trial.timeLimit = limit; });
    if (column != "instructions")
        return yesIn(cell).map([&](bool yes) { (column == "help" ? trial.help : trial.practice) = yes; });
    trial.instructions = cell;
    return {};
}

/// The places of planColumns, by name.
using OwnColumns = std::map<std::string, std::size_t, std::less<>>;

Result<OwnColumns> ownColumnsOf(const table::Table& sheet) {
    OwnColumns own;
    for (std::size_t at = 0; at < sheet.header.size(); ++at)
        if (const auto name = table::plainName(sheet.header[at]);
            std::ranges::count(planColumns, name) > 0 && !own.emplace(name, at).second)
            return tl::unexpected(table::inCell({Fault::planRepeatedColumn}, sheet.rows.number(), name));
    return own;
}

/// All its cells are copied, until copyOthers() has chosen.
Result<Trial> trialIn(table::Cells cells, const table::Table& sheet, const OwnColumns& own) {
    Trial trial{.row = sheet.rows.number()};
    while (cells.back().empty())
        cells.pop_back();
    if (cells.size() > sheet.header.size())
        return tl::unexpected(table::inCell({Fault::planExtraCell, {{"text", cells.back()}}}, trial.row,
                                            std::to_string(cells.size())));
    for (const std::string_view column : planColumns)
        if (const auto place = own.find(column); place != own.end())
            if (auto filled = fillIn(trial, column, place->second < cells.size() ? cells[place->second] : "");
                !filled)
                return tl::unexpected(table::inCell(filled.error(), trial.row, column));
    trial.copied = std::move(cells);
    return trial;
}

void copyOthers(Plan& plan, const table::Cells& header, const OwnColumns& own) {
    std::vector<bool> used(header.size());
    for (const Trial& trial : plan.trials)
        for (std::size_t at = 0; at < trial.copied.size(); ++at)
            used[at] = used[at] || !trial.copied[at].empty();
    std::set<std::string> taken(trialColumns.begin(), trialColumns.end());
    taken.insert(closingColumns.begin(), closingColumns.end());
    std::vector<std::size_t> kept;
    for (std::size_t at = 0; at < header.size(); ++at) {
        if (own.contains(table::plainName(header[at])) || (header[at].empty() && !used[at]))
            continue;
        std::string name = header[at].empty() ? "column_" + std::to_string(at + 1) : header[at];
        if (taken.contains(table::plainName(name)))
            name.insert(0, "plan_");
        while (!taken.insert(table::plainName(name)).second)
            name += '_' + std::to_string(at + 1);
        plan.copiedColumns.push_back(name);
        kept.push_back(at);
    }
    for (Trial& trial : plan.trials) {
        table::Cells cells = std::exchange(trial.copied, {});
        for (std::size_t next = 0; next < kept.size() && kept[next] < cells.size(); ++next)
            trial.copied.push_back(std::move(cells[kept[next]]));
        while (!trial.copied.empty() && trial.copied.back().empty())
            trial.copied.pop_back();
    }
}

Result<void> readTrials(Plan& plan, std::string_view written) {
    const std::string plain = text::plainLineEnds(written);
    auto sheet = table::headedBy("puzzle", plain);
    if (!sheet)
        return fail(Fault::planNoHeader);
    HANOI_TRY(own, ownColumnsOf(*sheet));
    for (;;) {
        HANOI_TRY(cells, sheet->rows.next());
        if (cells.empty())
            break;
        if (plan.trials.size() == limits::planTrials)
            return fail(Fault::planTooLong, {{"most", limits::planTrials}});
        HANOI_TRY(trial, trialIn(std::move(cells), *sheet, own));
        plan.trials.push_back(std::move(trial));
    }
    if (plan.trials.empty())
        return fail(Fault::planNoTrials);
    copyOthers(plan, sheet->header, own);
    return {};
}

Result<void> readOptions(Plan& plan, const WrittenPlan& written) {
    if (written.stopAfter) {
        HANOI_TRY(failures, parseSize("--stop-after", *written.stopAfter, 1, limits::planTrials));
        plan.stopAfter = failures;
    }
    if (written.shuffle) {
        HANOI_TRY(seed, parseNumber("--shuffle", *written.shuffle, 0, UINT64_MAX));
        plan.shuffle = seed;
    }
    return {};
}

} // namespace

Result<void> refuseWorkbook(std::string_view head) {
    const auto isText = refuseKnownKinds(head);
    if (isText)
        return {};
    const Fault kind = isText.error().fault;
    return fail(kind == Fault::listPacked || kind == Fault::listOldOffice ? Fault::planWorkbook
                                                                          : Fault::listBinary);
}

Result<Plan> readPlan(const WrittenPlan& written, std::string_view file) {
    Plan plan;
    HANOI_CHECK(readOptions(plan, written));
    HANOI_CHECK(inFile(file, readTrials(plan, written.text)));
    return plan;
}

std::string checksumOf(const Plan& plan) {
    std::string meaning =
        fmt::format("{},{},{}", plan.stopAfter.value_or(0), plan.shuffle ? std::to_string(*plan.shuffle) : "",
                    text::folded(table::line(plan.copiedColumns)));
    for (const Trial& trial : plan.trials) {
        const MoveLimit limit = trial.maxMoves.value_or(MoveLimit{});
        meaning += fmt::format("{},{},{},{},{},{},{},{}", toCode(trial.setup.puzzle()), limit.moves,
                               limit.overMinimum, trial.timeLimit.value_or(Duration()).count(),
                               trial.practice, trial.help, trial.instructions, table::line(trial.copied));
    }
    return std::to_string(crcOf(meaning));
}

Plan orderedFor(std::string_view participant, Plan plan) {
    if (!plan.shuffle)
        return plan;
    std::vector<Trial> shuffled;
    std::ranges::remove_copy_if(plan.trials, std::back_inserter(shuffled), &Trial::practice);
    Random(Random(*plan.shuffle).below(UINT64_MAX) ^ crcOf(participant)).shuffle(shuffled);
    auto next = shuffled.begin();
    for (Trial& trial : plan.trials)
        if (!trial.practice)
            trial = std::move(*next++);
    return plan;
}

std::string forPage(const WrittenPlan& written) {
    return text::replaceAll(fmt::format(R"({{"text":{},"stopAfter":{},"shuffle":{}}})",
                                        jsonString(written.text), jsonString(written.stopAfter.value_or("")),
                                        jsonString(written.shuffle.value_or(""))),
                            "<", "\\u003c");
}

} // namespace hanoi::study
