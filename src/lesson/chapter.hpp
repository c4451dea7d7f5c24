#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/problem.hpp"
#include "lesson/code/function.hpp"
#include "lesson/prose.hpp"
#include "lesson/working.hpp"
#include "rules/puzzle.hpp"

/// The lesson as it is written. content/lesson/README has the format.
namespace hanoi::lesson {

struct Paragraph {
    enum class Kind : std::uint8_t { prose, formula, numbered, bullet };

    Kind kind = Kind::prose;
    Prose text;
    std::size_t number = 0; ///< of a numbered item, from 1
};

/// What is shown along with the board.
enum class Companion : std::uint8_t { none, calls, terms, table, binary, map, temple, splits, working };

struct Stage {
    enum class Mode : std::uint8_t { still, play, film };

    Puzzle puzzle = Puzzle::standard(3);
    Mode mode = Mode::still;
    Companion companion = Companion::none;
    std::optional<code::Setting> code; ///< the function, whose run moves the discs
    std::size_t after = 0;             ///< moves of the solution that a still or a film begins after
    std::size_t depth = 0; ///< the levels of calls that are told apart; with none, pegs have no roles
    std::size_t rows = 0;  ///< of the table
    std::size_t known = 0; ///< the rows that are filled in; each task done fills one more
    bool block = false;    ///< all discs but the largest move as one
    bool strict = false;   ///< a wasted move is taken back
    bool golden = false;   ///< the discs of the legend
    Working working;

    /// The tower only stands by a table or a working, so it can go where room is short.
    [[nodiscard]] bool idleBoard() const {
        return mode == Mode::still && depth == 0 &&
               (companion == Companion::table || companion == Companion::working);
    }
};

struct Option {
    Prose answer;
    Prose reply;
    bool right = false;
};

struct Task {
    enum class Kind : std::uint8_t { solve, watch, run, choice, number, date, split, formula };

    Kind kind = Kind::choice;
    Prose prompt;
    std::vector<Option> options; ///< the choices, or the typed answers that have a reply of their own
    Prose low;                   ///< for any other number that is too small
    Prose high;
    Prose slip;       ///< for a wasted move on a strict board, in place of the coach's reason
    Prose done;       ///< for the kinds without options
    Prose other;      ///< for any other formula
    Prose unfinished; ///< if it has one, for a formula that is equal but less worked out than the right one
};

struct Step {
    std::string id; ///< "secret/three-steps": what progress is stored under
    std::string title;
    std::vector<Paragraph> body;
    std::optional<Stage> stage;
    std::vector<Task> tasks; ///< taken in order
};

struct Chapter {
    std::string id;
    std::string title;
    std::vector<Step> steps;
};

Result<Chapter> parseChapter(std::string_view markdown);

/// The chapters that are built in, in the language in use. They outlive a change of language.
const std::vector<Chapter>& chapters();

/// The index of the chapter with that number, from 1, or that id or title.
Result<std::size_t> chapterNamed(std::string_view written);

} // namespace hanoi::lesson
