#include "formats/collection.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "notation/values.hpp"

namespace hanoi::study {

namespace {

std::optional<table::Table> resultsIn(std::string_view csv) {
    auto sheet = table::headedBy("participant", csv);
    return sheet && sheet->find("trial") && sheet->find("remaining") ? sheet : std::nullopt;
}

bool isNamedAsResults(std::string_view file) {
    const std::string name = text::toLower(file);
    return std::ranges::any_of(std::array{".trials.csv", ".moves.csv", ".study.json", ".zip"},
                               [&](std::string_view ending) { return name.ends_with(ending); });
}

/// Whether the shorter is the beginning of the longer, as when results were also saved before the end.
bool agree(std::string_view one, std::string_view other) {
    table::Rows ones = resultsIn(one)->rows;
    table::Rows others = resultsIn(other)->rows;
    for (;;) {
        const table::Cells mine = *ones.next();
        const table::Cells theirs = *others.next();
        if (mine.empty() || mine != theirs)
            return mine.empty() || theirs.empty();
    }
}

} // namespace

void Collection::add(const std::string& file, const Result<std::string>& text) {
    const auto read = [&]() -> Result<bool> {
        HANOI_TRY(both, parseResultFile(*text));
        if (both)
            return take(file, sheet_ == Sheet::trials ? both->trials : both->moves);
        return take(file, text::plainLineEnds(*text));
    };
    // A picture or a document beside the results is no problem, but a file that cannot be opened is.
    const auto isOtherKind = [](Fault fault) {
        return fault == Fault::planWorkbook || (fault >= Fault::listEmpty && fault <= Fault::listBinary);
    };
    if (!text && (isNamedAsResults(file) || !isOtherKind(text.error().fault))) {
        if (text.error().fault != Fault::folderEmpty)
            problems_.push_back(inFile(file, text).error());
    } else if (text) {
        const auto taken = inFile(file, read());
        if (!taken)
            problems_.push_back(taken.error());
        else if (!*taken && isNamedAsResults(file))
            problems_.push_back({Fault::resultsUnreadable, {}, file});
    }
}

Result<bool> Collection::take(const std::string& file, std::string csv) {
    auto sheet = resultsIn(csv);
    if (!sheet || sheet->find("end").has_value() != (sheet_ == Sheet::trials))
        return sheet.has_value();
    const std::size_t named = *sheet->find("participant");
    const auto version = sheet->find(closingColumns.back());
    std::string participant;
    for (std::size_t rows = 0;; ++rows) {
        HANOI_TRY(cells, sheet->rows.next());
        if (cells.empty()) {
            if (rows > 0)
                keep(participant, {file, std::move(csv), rows});
            return true;
        }
        if (cells.size() != sheet->header.size())
            return failAt(sheet->rows.number(), Fault::resultsUnreadable);
        if (version && Count::parse(cells[*version]) > Count(formatVersion))
            return fail(Fault::savedNewer, {{"version", cells[*version]}});
        // A table that was joined earlier must not bring back someone who has since been taken out.
        if (rows > 0 && cells[named] != participant)
            return false;
        participant = cells[named];
    }
}

void Collection::keep(const std::string& participant, Part part) {
    Part& kept = parts_[participant];
    if (kept.rows > 0 && !agree(kept.csv, part.csv)) {
        kept.clashes = true;
        problems_.push_back({Fault::resultsClash, {{"id", participant}, {"other", kept.file}}, part.file});
    } else if (part.rows > kept.rows && !kept.clashes) {
        kept = std::move(part);
    }
}

std::string Collection::joined() const {
    table::Cells columns;
    std::map<std::string, std::size_t> places;
    std::vector<table::Table> sheets;
    for (const auto& [participant, part] : parts_)
        if (!part.clashes)
            for (const std::string& name : sheets.emplace_back(*resultsIn(part.csv)).header)
                if (places.emplace(table::plainName(name), columns.size()).second)
                    columns.push_back(name);
    std::string csv = sheets.empty() ? "" : table::line(columns);
    for (auto& [header, rows] : sheets) {
        std::vector<std::size_t> placeOf;
        for (const std::string& name : header)
            placeOf.push_back(places[table::plainName(name)]);
        for (table::Cells cells = *rows.next(); !cells.empty(); cells = *rows.next()) {
            table::Cells placed(columns.size());
            for (std::size_t at = 0; at < cells.size(); ++at)
                placed[placeOf[at]] = std::move(cells[at]);
            csv += table::line(placed);
        }
    }
    return csv;
}

std::size_t Collection::participants() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(parts_, [](const auto& each) { return !each.second.clashes; }));
}

std::size_t Collection::rows() const {
    std::size_t rows = 0;
    for (const auto& [participant, part] : parts_)
        rows += part.clashes ? 0 : part.rows;
    return rows;
}

std::vector<Problem> Collection::problems() const {
    return parts_.empty() && problems_.empty() ? std::vector<Problem>{{Fault::noResults}} : problems_;
}

} // namespace hanoi::study
