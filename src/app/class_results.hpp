#pragma once

#include "formats/openable.hpp"
#include "formats/verdicts.hpp"

/// Judging one text, or the work of a class.
namespace hanoi::app {

/// The names also give the number of pegs, where that was open.
Result<CheckOptions> withPegNames(CheckOptions options, const std::optional<std::string>& written);

/// A move list or a saved game, in UTF-8.
Ruling judgeText(ByteSource text, CheckOptions options, const ListProgress& progress = {});

/// For CheckOptions::solverFor: searches once for each puzzle, and keeps the latest few tables.
std::function<Result<Solver>(const Puzzle&)> sharedSolvers(SearchOptions search);

/// One file of a student.
struct Work {
    std::string student; ///< a name, or a path that ends in it
    std::string file;
    /// UTF-8: bytesOf(text), or failing(problem). Fault::listNoFiles stands for a student without files.
    ByteSource text;
};

/// Source code, known by its name, is unreadable.
Ruling judgeWork(const Work& work, const CheckOptions& options, const ListProgress& progress);

/// Reads the work before it returns. False if no more is wanted.
using TakeWork = std::function<bool(const Work&)>;

/// Hands over all the work of a class, in any order. It is called twice if the task has to be chosen.
using EachWork = std::function<void(const TakeWork&)>;

struct ClassResults {
    std::vector<StudentRow> rows; ///< in the order of each student's first file
    /// What most of them solve, where the options gave no size and someone solves something.
    std::optional<Puzzle> chosenTask;

    /// A zip often has one folder around all the students, whose best list must not pass for the class's.
    [[nodiscard]] bool mayBeWrapped() const { return rows.size() == 1 && rows.front().files > 1; }
};

ClassResults judgeClass(const EachWork& eachWork, CheckOptions options, const ListProgress& progress = {});

/// The whole file, for Excel.
std::string classCsv(const ClassResults& results);

} // namespace hanoi::app
