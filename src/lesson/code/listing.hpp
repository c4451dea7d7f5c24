#pragma once

#include <string>

#include "lesson/code/function.hpp"

namespace hanoi::lesson::code {

enum class Language : std::uint8_t { python, java, cpp };

inline constexpr std::array everyLanguage{Language::python, Language::java, Language::cpp};
inline constexpr std::array<std::string_view, 3> languageNames{"Python", "Java", "C++"};

/// As they are typed and stored.
inline constexpr std::array<std::string_view, 3> languageIds{"python", "java", "c++"};

constexpr std::string_view nameOf(Language language) {
    return languageNames.at(static_cast<std::size_t>(language));
}

/// One of the pegs that a statement passes on.
struct Slot {
    std::size_t statement = 0;
    std::size_t peg = 0;
};

struct Token {
    std::string text;
    bool keyword = false;
    std::optional<Slot> slot;
};

struct Line {
    std::size_t indent = 0; ///< in levels
    std::vector<Token> tokens;

    /// Without its indent.
    [[nodiscard]] std::string text() const;
};

using Listing = std::vector<Line>;

/// The function, and last the call that starts it. A line has the same number in every language.
Listing listingOf(const Function& function, Language language);

/// The number of the statement's first line, from 1. Past the body comes the line that closes it.
std::size_t lineOf(const Function& function, std::size_t statement);

/// move(), which prints a move.
Listing moveListing(Language language);

/// A whole source file, which prints the moves. In Java it is Hanoi.java.
Listing programOf(const Function& function, Language language);

std::string toSource(const Listing& listing);

} // namespace hanoi::lesson::code
