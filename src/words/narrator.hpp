#pragma once

#include <string>

#include "lesson/exercise.hpp"
#include "words/game.hpp"

/// Whole announcements for a screen reader, made of the sentences of spoken.hpp.
namespace hanoi::words::spoken {

std::string say(const Message& message);
std::string say(const lesson::Prose& prose);

/// All that happened in a game. A new game comes with its board.
std::string say(const Events& events, const Snapshot& game, std::string_view name);

/// "Board. A has 3 and 2. B is empty. C has 1."
std::string boardName(const Position& position, std::size_t pegs, std::optional<Held> held);

/// "C has 1. It is a goal."
std::string pegName(const Position& position, Peg peg, std::optional<Held> held, bool goal);

/// The goals that are not plain towers, peg by peg.
std::string goals(const Puzzle& puzzle);

/// "Figure. The table has 1 move for 1 disc."
std::string figureName(const lesson::StageView& view);

/// The title and the paragraphs.
std::string say(const lesson::Step& step);

/// Follows a step of the lesson, and says what is new.
class Narrator {
public:
    /// The step's text, what it shows, and its task.
    std::string introduce(const lesson::Exercise& exercise, const std::optional<lesson::StageView>& view);

    /// What a move or an answer has led to.
    std::string respond(const lesson::Exercise& exercise, const lesson::StageView& view,
                        const Events& events);

private:
    const lesson::Step* step_ = nullptr;
    Position position_;
    std::size_t tasksDone_ = 0;
    std::string reply_;
};

} // namespace hanoi::words::spoken
