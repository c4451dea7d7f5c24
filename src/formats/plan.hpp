#pragma once

#include "formats/table.hpp"
#include "play/setup.hpp"
#include "play/stopwatch.hpp"
#include "rules/count.hpp"

/// The plan of a study: a table with a trial in each row. docs/study.md has its columns.
namespace hanoi::study {

struct MoveLimit {
    std::uint64_t moves = 0;
    bool overMinimum = false;

    /// One that is over the minimum needs it.
    [[nodiscard]] Count given(const std::optional<Count>& minimum) const {
        return overMinimum ? minimum.value_or(0) + moves : Count(moves);
    }
};

struct Trial {
    std::size_t row = 0;
    Setup setup;
    std::optional<MoveLimit> maxMoves;
    std::optional<Duration> timeLimit;
    bool practice = false;
    bool help = false;
    std::string instructions;
    table::Cells copied; ///< without the empty ones at its end
};

struct Plan {
    table::Cells copiedColumns; ///< as the results call them
    std::vector<Trial> trials;
    std::optional<std::size_t> stopAfter;
    std::optional<std::uint64_t> shuffle;
};

/// A plan and its options, as they were written.
struct WrittenPlan {
    std::string text; ///< UTF-8
    std::optional<std::string> stopAfter;
    std::optional<std::string> shuffle;
};

/// Fails for the first bytes of a workbook, and of other files that are not text.
Result<void> refuseWorkbook(std::string_view head);

/// Checks every row. A problem in the table names `file`.
Result<Plan> readPlan(const WrittenPlan& written, std::string_view file = {});

/// Of what the plan means, and not of how it was saved. Results carry it, so it is the same in every release.
std::string checksumOf(const Plan& plan);

/// With its trials in the order in which this participant gets them.
Plan orderedFor(std::string_view participant, Plan plan);

/// JSON that cannot end the element of a page that it stands in.
std::string forPage(const WrittenPlan& written);

} // namespace hanoi::study
