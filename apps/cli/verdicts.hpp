#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "formats/summary.hpp"
#include "text_art/style.hpp"
#include "words/check.hpp"
#include "words/verdict_table.hpp"

namespace hanoi::cli {

inline constexpr Option checkJson{"--json", "", words::help::checkJson};
inline constexpr Option checkCsv{"--csv", "", words::help::checkCsv};
inline constexpr Option checkOut{"--out", "FILE", words::help::checkOut};
inline constexpr Option summaryOption{"--summary", "", words::help::summary};

/// Where the results, complaints and progress of one `check` go, and the exit status that they add up to.
class Verdicts {
public:
    enum class Of : std::uint8_t { oneFile, files, students, batch };

    /// The style is for the report on one file.
    Verdicts(const Arguments& arguments, Of lists, Style style = {});

    /// Each gets a row, or is counted in the summary. A file that failed gets a complaint instead. An archive
    /// or a member that failed gets both, unless it was named in the call.
    void addFile(const std::string& path, const Ruling& ruling, const PuzzleOutline& task, bool wasNamed);
    void addStudent(const StudentRow& row, const PuzzleOutline& task);
    void addBatchLine(const std::string& path, const std::optional<std::string>& id, std::uint64_t line,
                      const Ruling& ruling, const PuzzleOutline& task);

    /// Over a table. It goes to standard error if a program reads the output.
    void state(const std::string& sentence);

    /// False once nothing more can be written.
    [[nodiscard]] bool wanted() const { return output_.open(); }

    [[nodiscard]] Progress& progress() { return progress_; }
    [[nodiscard]] SearchOptions searchOptions();

    Result<ExitCode> finish();

private:
    enum class Form : std::uint8_t { text, json, csv };

    /// True if it is left to be put into words.
    bool add(const ResultLines& lines, const Ruling& ruling, const PuzzleOutline& task);
    void writeLines(const ResultLines& lines);
    void refuse(const Problem& problem);
    /// Unbuffered, so that a program can wait for each verdict.
    void write(std::string_view text);

    Of of_;
    Form form_ = Form::text;
    Style style_;
    std::optional<std::string> csvFile_;
    std::string csv_; ///< for that file
    std::optional<Summary> summary_;
    words::VerdictTable table_;
    Output output_;
    Progress progress_;
    bool toTerminal_ = Output::isTerminal();
    ExitCode status_ = ExitCode::done;
};

/// `check --batch FILE`
Result<ExitCode> checkBatch(const std::string& path, const Arguments& arguments);

} // namespace hanoi::cli
