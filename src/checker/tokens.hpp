#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace hanoi::checker {

/// A piece of a line, with letter case, width, quotation marks and markup taken away.
struct Token {
    enum class Kind : std::uint8_t { word, letter, name, number, arrow, backArrow, open, close, ellipsis };

    Kind kind = Kind::word;
    std::string text;
    std::size_t begin = 0; ///< in the line's bytes
    std::size_t end = 0;
    char mark = 0;       ///< the punctuation that follows it
    bool spaced = false; ///< white space follows it
    bool capital = false;

    /// Whether it could stand for a peg, a disc or a step.
    [[nodiscard]] bool isValue() const { return isNamed() || isNumber(); }
    [[nodiscard]] bool isNamed() const { return kind == Kind::letter || kind == Kind::name; }
    [[nodiscard]] bool isNumber() const { return kind == Kind::number; }
    [[nodiscard]] bool isWord() const { return kind == Kind::word; }
    [[nodiscard]] bool isArrow() const { return kind == Kind::arrow || kind == Kind::backArrow; }
    [[nodiscard]] bool isOpen() const { return kind == Kind::open; }
    [[nodiscard]] bool isClose() const { return kind == Kind::close; }
    [[nodiscard]] bool isBracket() const { return isOpen() || isClose(); }
    [[nodiscard]] bool hasMark(std::string_view marks) const {
        return marks.find(mark) != std::string_view::npos;
    }

    /// Of a number. One too long to hold counts as 10^18.
    [[nodiscard]] std::int64_t value() const;
};

using Tokens = std::span<const Token>;

/// What one text calls its pegs, beyond letters, numbers and the usual words.
struct Lexicon {
    std::vector<std::string> names; ///< folded
    std::string pairLetters;        ///< if any, a word of two of them, or of two capitals, is two pegs

    bool operator==(const Lexicon&) const = default;
};

std::vector<Token> tokenize(std::string_view line, const Lexicon& lexicon);

/// For a text that is read many times. It keeps the tokens of every line until the lexicon changes.
class TokenCache {
public:
    Tokens of(const std::string& line, const Lexicon& lexicon);

private:
    Lexicon lexicon_;
    std::unordered_map<std::string, std::vector<Token>> lines_;
};

/// A name as a token has it.
std::string fold(std::string_view name);

} // namespace hanoi::checker
