#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "checker/scan/vocabulary.hpp"

namespace hanoi::checker {

/// What the words around a value say that it is.
enum class Label : std::uint8_t { none, other, step, disc, at, from, to };

/// A piece of a line, with letter case, width, quotation marks and markup taken away.
struct Token {
    enum class Kind : std::uint8_t { word, letter, name, number, arrow, backArrow, open, close, ellipsis };

    Kind kind = Kind::word;
    std::string text;
    std::size_t begin = 0; ///< in the line's bytes
    std::size_t end = 0;
    Senses senses;
    char mark = 0;       ///< the punctuation that follows it
    bool spaced = false; ///< white space follows it
    bool capital = false;
    Label label = Label::none;
    bool calledPeg = false; ///< as in "rod 3"
    bool enclosed = false;  ///< as in "[1]"

    /// Whether it could stand for a peg, a disc or a step.
    [[nodiscard]] bool isValue() const { return isNamed() || isNumber(); }
    [[nodiscard]] bool isNamed() const { return kind == Kind::letter || kind == Kind::name; }
    [[nodiscard]] bool isLetter() const { return kind == Kind::letter; }
    [[nodiscard]] bool isNumber() const { return kind == Kind::number; }
    [[nodiscard]] bool isWord() const { return kind == Kind::word; }
    [[nodiscard]] bool isArrow() const { return kind == Kind::arrow || kind == Kind::backArrow; }
    [[nodiscard]] bool isOpen() const { return kind == Kind::open; }
    [[nodiscard]] bool isClose() const { return kind == Kind::close; }
    [[nodiscard]] bool isBracket() const { return isOpen() || isClose(); }
    [[nodiscard]] bool hasMark(std::string_view marks) const {
        return mark != 0 && marks.find(mark) != std::string_view::npos;
    }
    template <class... More>
    [[nodiscard]] bool says(More... any) const {
        return isWord() && senses.has(any...);
    }

    /// The same word or sign, or values that are both numbers or both not.
    [[nodiscard]] bool isLike(const Token& other) const {
        return isNamed() ? other.isNamed() : kind == other.kind && (isNumber() || text == other.text);
    }

    /// Of a number. One too long to hold counts as 10^18.
    [[nodiscard]] std::int64_t value() const;
};

using Tokens = std::span<const Token>;

template <class Test>
std::size_t countOf(Tokens text, Test test) {
    return static_cast<std::size_t>(std::ranges::count_if(text, test));
}

/// What one text calls its pegs, beyond letters, numbers and the usual words.
struct Lexicon {
    std::vector<std::string> names; ///< folded
    std::string pairLetters;        ///< a word of two of these may be two pegs
};

std::vector<Token> tokenize(std::string_view line, const Lexicon& lexicon);

/// A name as a token has it.
std::string fold(std::string_view name);

} // namespace hanoi::checker
