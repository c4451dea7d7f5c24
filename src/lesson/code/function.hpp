#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "core/problem.hpp"
#include "rules/pieces.hpp"

/// The recursive function as data, so that it can be printed, run, put together and spoilt.
namespace hanoi::lesson::code {

/// The function's pegs, in the order of its parameters.
enum class Parameter : std::uint8_t { src, dst, aux };

inline constexpr std::array<std::string_view, 3> parameterNames{"src", "dst", "aux"};

struct Statement {
    enum class Kind : std::uint8_t { move, call, baseCase };

    Kind kind;
    std::vector<std::optional<Parameter>> pegs; ///< its arguments after the first; none for a gap
    int stopsAt = 0;                            ///< the n of a base case

    /// With a gap for each peg.
    static Statement blank(Kind kind);

    bool operator==(const Statement&) const = default;
};

/// hanoi(n, src, dst, aux), and the call that sets it going.
struct Function {
    std::vector<Statement> body;
    std::size_t discs = 0;
    std::array<Peg, 3> pegs{Peg::a, Peg::c, Peg::b};

    [[nodiscard]] bool hasGaps() const;

    /// How many more statements of that kind the right function has.
    [[nodiscard]] std::size_t lacks(Statement::Kind kind) const;

    bool operator==(const Function&) const = default;
};

enum class Bug : std::uint8_t {
    wrongPeg,
    fromToSwapped,
    baseCase,
    argumentsSwapped,
    moveMisplaced,
    callMissing
};

/// As `check` names its diagnoses.
inline constexpr std::array<std::string_view, 6> bugNames{
    "wrong-peg", "from-to-swapped", "base-case", "arguments-swapped", "move-misplaced", "call-missing"};

/// It moves the tower from A to C, but for the bug.
Function functionFor(std::size_t discs, std::optional<Bug> bug = {});

/// What a step of the lesson does with the function.
struct Setting {
    enum class Mode : std::uint8_t { trace, build, own };

    Mode mode = Mode::trace;
    std::optional<Bug> bug;
};

/// Reads a mode, or the name of a bug to trace.
Result<Setting> parseSetting(std::string_view written);

} // namespace hanoi::lesson::code
