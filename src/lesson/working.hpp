#pragma once

#include <array>
#include <optional>

#include "core/problem.hpp"
#include "lesson/prose.hpp"

/// Algebra that builds up line by line, as the tasks of a step are done.
namespace hanoi::lesson {

/// How far an induction has got.
enum class Dominoes : std::uint8_t { standing, first, supposed, next, all };

struct Domino {
    std::string_view name; ///< empty for a gap that stands for any number of them
    bool fallen = false;
    bool supposed = false; ///< its fall is the hypothesis
};

/// 1, 2, 3, a gap, k, k + 1 and a gap.
std::array<Domino, 7> rowOf(Dominoes dominoes);

/// As it is written.
struct Working {
    std::vector<std::string> lines; ///< each [part] is the answer to one task, in order
    std::vector<Dominoes> dominoes; ///< after each number of tasks; the last stays
};

struct WorkedLine {
    Prose left;
    Prose right;       ///< from the = or >= on
    bool open = false; ///< it has a question mark for the answer that is asked
};

struct WorkingView {
    std::vector<WorkedLine> lines; ///< as far as the open one
    std::optional<Dominoes> dominoes;
};

/// "standing first"
Result<std::vector<Dominoes>> parseDominoes(std::string_view written);

WorkingView workingAfter(const Working& working, std::size_t tasksDone);

} // namespace hanoi::lesson
