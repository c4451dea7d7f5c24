#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "catalogue/catalogue.hpp"
#include "checker/judge/diagnosis.hpp"

/// What is said about many lists at once.
namespace hanoi::words {

namespace caption {

inline constexpr Phrase checkTitle = tr("Check solutions");
inline constexpr Phrase aboutChecking =
    tr("Judge one list of moves, or the work of a whole class. Nothing leaves this device.");
inline constexpr Phrase dropWork = tr("Drop files, a folder or a course site's zip here.");
inline constexpr Phrase chooseFiles = tr("Choose files or a zip");
inline constexpr Phrase chooseFolder = tr("Choose a folder");
inline constexpr Phrase pasteMoves = tr("Or paste the moves here");
inline constexpr Phrase pastedText = tr("Pasted text");
inline constexpr Phrase classTask = tr("The task, as a number of discs or a code:");
inline constexpr Phrase classPegs = tr("The pegs from the left, if their names are unclear (--peg-names):");
inline constexpr Phrase commonestTask = tr("What most of them solve");
inline constexpr Phrase student = tr("column heading", "Student");
inline constexpr Phrase verdict = tr("column heading", "Verdict");
inline constexpr Phrase moveCount = tr("column heading", "Moves");
inline constexpr Phrase replay = tr("Replay");
inline constexpr Phrase exportClass = tr("Export for a spreadsheet");
inline constexpr Phrase backToClass = tr("Back to the class");

} // namespace caption

Phrase wordFor(Verdict verdict);

/// The verdicts on several files or students, with their totals.
class VerdictTable {
public:
    enum class Of : std::uint8_t { files, students };

    explicit VerdictTable(Of rows = Of::files) : of_(rows) {}

    /// `player` is the name in a saved game.
    void add(std::string_view name, const Result<Judgement>& list, const std::optional<Diagnosis>& diagnosis,
             std::string_view player);

    /// A file that could not be judged is counted, but gets no row.
    void addFailure() { ++failures_; }

    /// If the rows are too wide, each one's remark goes under it.
    [[nodiscard]] std::string text(std::size_t columns) const;

    [[nodiscard]] std::string totals() const;

private:
    Of of_;
    std::vector<std::vector<std::string>> rows_;
    std::vector<std::string> remarks_;
    std::array<std::size_t, 5> verdicts_{};
    std::size_t failures_ = 0;
    bool inferred_ = false;
};

/// Each row has the rules, the pegs, the discs, the lists, a count for each verdict and the median.
std::string summaryTable(std::vector<std::vector<std::string>> rows);

std::string taskChosen(const Puzzle& task);
std::string allOneStudent(std::string_view student);
std::string aboutSavedGame(std::string_view player, bool assisted);

/// A progress line.
std::string checkingFile(std::size_t number, std::uint64_t movesRead);

namespace help {

inline constexpr std::string_view perFolder = "One row for each student's folder or file, with its best list";
inline constexpr std::string_view checkOut = "Write the CSV to this file, for Excel";
inline constexpr std::string_view summary =
    "Count the verdicts for each size of puzzle, in place of the rows";
inline constexpr std::string_view judgeThinking = "Judge the last list in a model's thinking";

} // namespace help

} // namespace hanoi::words
