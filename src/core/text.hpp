#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Helpers for UTF-8 text.
namespace hanoi::text {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr char toLower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Lowers ASCII letters only: for the names of options, files and links.
std::string toLower(std::string_view text);

/// For what people type: in lower case in every script, and with ASCII for full-width signs and all spaces.
std::string folded(std::string_view text);

/// The same, with Latin letters for the Cyrillic ones that look like them.
std::string foldedToLatin(std::string_view text);

/// Drops white space, the non-breaking kind too, from both ends.
std::string_view trim(std::string_view text);

std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);
std::string repeat(std::string_view text, std::size_t times);
std::string replaceAll(std::string text, std::string_view old, std::string_view replacement);

/// With "\n" for the line ends of every system.
std::string plainLineEnds(std::string_view text);

/// Replaces dashes, dots, arrows and the like with their nearest in ASCII. Letters stay.
std::string plainPunctuation(std::string text);

/// The lowest `places` binary digits, highest first.
std::string binaryDigits(std::size_t number, std::size_t places);

/// Text that is safe to show: valid UTF-8 without control characters or changes of writing direction.
std::string printable(std::string_view text);

/// The characters as a reader counts them: a letter and its accents are one.
std::vector<std::string_view> characters(std::string_view text);

/// The first `most` characters, and "..." if there were more.
std::string shorten(std::string_view text, std::size_t most);

/// The terminal columns that the text takes.
std::size_t width(std::string_view text);

/// Adds spaces on the right, up to `columns`.
std::string pad(std::string_view text, std::size_t columns);

/// Breaks one paragraph at spaces, and between the characters of Chinese and Japanese.
/// Its leading spaces indent every line.
std::vector<std::string> wrap(std::string_view paragraph, std::size_t columns);

/// The same, with line ends between the lines.
std::string wrapped(std::string_view paragraph, std::size_t columns);

/// One CSV field that a spreadsheet reads as text, never as a formula.
std::string csvField(std::string_view text);

/// Text for the inside of an HTML or SVG element or attribute.
std::string escapeMarkup(std::string_view text);

} // namespace hanoi::text
