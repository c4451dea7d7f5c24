#pragma once

#include "checker/judgement.hpp"
#include "checker/likeness.hpp"
#include "checker/lines.hpp"

namespace hanoi::checker {

/// The values of one move, before it is known which is which.
struct Row {
    std::vector<Token> values;
    std::uint64_t line = 0;
    std::string text; ///< its line, or its own part of a long one

    [[nodiscard]] Quote quote() const;
};

/// What prose says about the moves that follow it.
struct Cues {
    bool example = false;
    bool goingOn = false;
    bool startingOver = false;
    std::int64_t firstNumber = 0; ///< as in "Moves 9 to 16"
};

/// What one line is, on its own.
struct Meaning {
    enum class Kind : std::uint8_t {
        blank,
        dump,
        header,   ///< the names of the columns
        omission, ///< "..."
        prose,
        reworded, ///< one move in other words, which counts between two moves
        moves,
    };

    Kind kind = Kind::prose;
    std::vector<Row> rows; ///< its moves; else one row with all of its values
    std::vector<Label> labels;
    Likeness likeness = Likeness::none;
    Cues cues;
    bool heading = false;
    bool title = false;      ///< it speaks of the task or of its outcome
    bool introduced = false; ///< a prompt or a sentence comes before its moves
    bool plain = false;      ///< it is what a strict list allows
    bool opens = false;      ///< a bracket around the list
    bool closes = false;
    bool omits = false;         ///< its moves are followed by "..."
    std::size_t unreadFrom = 0; ///< of a line that goes on: the bytes from here belong to its next part
};

/// `text` is the line in the tokens of the pattern's lexicon.
Meaning meaningOf(const Line& line, Tokens text, const Pattern& pattern);

bool isHeading(std::string_view line);

} // namespace hanoi::checker
