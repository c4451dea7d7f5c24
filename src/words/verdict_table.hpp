#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "catalogue/catalogue.hpp"
#include "checker/judge/diagnosis.hpp"

/// What is said about many lists at once.
namespace hanoi::words {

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

private:
    [[nodiscard]] std::string totals() const;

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
