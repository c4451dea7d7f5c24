#include "cli/verdicts.hpp"

#include <algorithm>

#include "cli/list_options.hpp"
#include "cli/report.hpp"
#include "core/text.hpp"
#include "lines/console.hpp"
#include "native/search.hpp"
#include "words/problems.hpp"

namespace hanoi::cli {

namespace {

bool isAboutArchive(Fault fault) {
    return fault >= Fault::archiveDamaged && fault <= Fault::memberMethod;
}

} // namespace

Verdicts::Verdicts(const Arguments& arguments, Of lists, Style style)
    : of_(lists), style_(std::move(style)), csvFile_(arguments[checkOut]),
      table_(lists == Of::students ? words::VerdictTable::Of::students : words::VerdictTable::Of::files) {
    if (arguments[summaryOption])
        summary_.emplace();
    if (arguments[checkCsv])
        form_ = Form::csv;
    else if (arguments[checkJson] || (lists == Of::batch && !summary_))
        form_ = Form::json;
    if (summary_)
        writeLines({.csv = summaryCsvHeader()});
    else if (lists == Of::batch)
        writeLines({.csv = batchCsvHeader()});
    else
        writeLines({.csv = lists == Of::students ? studentCsvHeader() : fileCsvHeader()});
}

void Verdicts::addFile(const std::string& path, const Ruling& ruling, const PuzzleOutline& task,
                       bool wasNamed) {
    if (ruling.failed()) {
        refuse(inFile(inputName(path), ruling.list).error());
        if (wasNamed || !isAboutArchive(ruling.list.error().fault)) {
            table_.addFailure();
            return;
        }
    }
    if (add(fileLines(path, ruling), ruling, task))
        of_ == Of::oneFile ? write(reportOn(ruling, style_))
                           : table_.add(path, ruling.list, ruling.diagnosis, ruling.name);
}

void Verdicts::addStudent(const StudentRow& row, const PuzzleOutline& task) {
    if (row.unopened)
        refuse(*row.unopened);
    if (add(studentLines(row), row.ruling, task))
        table_.add(row.student, row.ruling.list, row.ruling.diagnosis, row.ruling.name);
}

void Verdicts::addBatchLine(const std::string& path, const std::optional<std::string>& id, std::uint64_t line,
                            const Ruling& ruling, const PuzzleOutline& task) {
    if (ruling.failed())
        refuse({ruling.list.error().fault, ruling.list.error().details, inputName(path), line});
    if (!ruling.failed() || !summary_)
        add(batchLines(id, line, ruling), ruling, task);
}

void Verdicts::state(const std::string& sentence) {
    progress_.clear();
    form_ == Form::text ? write(text::wrapped(sentence, detectAbilities().columns) + "\n\n")
                        : complain(sentence);
}

bool Verdicts::add(const ResultLines& lines, const Ruling& ruling, const PuzzleOutline& task) {
    if (ruling.verdict() > Verdict::solved)
        status_ = std::max(status_, ExitCode::unsolved);
    summary_ ? addTo(*summary_, ruling, task) : writeLines(lines);
    return !summary_ && form_ == Form::text;
}

void Verdicts::writeLines(const ResultLines& lines) {
    if (csvFile_)
        csv_ += lines.csv;
    else if (form_ == Form::csv)
        write(lines.csv);
    if (form_ == Form::json)
        write(lines.json);
}

void Verdicts::refuse(const Problem& problem) {
    progress_.clear();
    complain(words::explain(problem));
    status_ = ExitCode::failed;
}

void Verdicts::write(std::string_view text) {
    if (toTerminal_)
        progress_.clear();
    output_.write(text);
    output_.flush();
}

SearchOptions Verdicts::searchOptions() {
    return {.port = native::searchPort(), .onProgress = [this](const SearchProgress& search) {
                progress_.show([&] { return words::searching(search); });
            }};
}

Result<ExitCode> Verdicts::finish() {
    std::vector<std::vector<std::string>> sizes;
    for (const auto& [size, tally] : summary_.value_or(Summary())) {
        writeLines(summaryLines(size, tally));
        sizes.push_back(summaryCells(size, tally));
    }
    if (form_ == Form::text)
        write(summary_ ? words::summaryTable(sizes) : table_.text(detectAbilities().columns));
    HANOI_CHECK(output_.finish());
    // With nothing but its header, it would wipe out the results of an earlier call.
    if (csvFile_ && std::ranges::count(csv_, '\n') > 1)
        HANOI_CHECK(replaceFile(*csvFile_, forExcel(csv_)));
    return status_;
}

} // namespace hanoi::cli
