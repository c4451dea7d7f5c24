#pragma once

#include <string>
#include <string_view>

#include "core/problem.hpp"

namespace hanoi {

/// A row that stretches to any width by repeating its fills. Each part is one character, one column wide.
struct Pattern {
    std::string leftEnd;
    std::string leftFill;
    std::string centre;
    std::string rightFill;
    std::string rightEnd;

    bool operator==(const Pattern&) const = default;
};

/// What towers are drawn with. docs/styles.md describes the file.
struct Style {
    std::string peg;
    Pattern disc;
    Pattern base;
    std::string goal = "*"; ///< written under a goal peg
    bool builtIn = false;

    static Style ascii();
    static Style unicode();

    /// A built-in style has its word in the language in use. A user's file is left as it was written.
    [[nodiscard]] std::string goalMark() const;

    bool operator==(const Style& other) const {
        return peg == other.peg && disc == other.disc && base == other.base && goal == other.goal;
    }
};

Result<Style> parseStyle(std::string_view bytes);

} // namespace hanoi
