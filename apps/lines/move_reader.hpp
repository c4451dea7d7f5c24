#pragma once

#include <deque>

#include "app/command.hpp"
#include "lines/dialogue.hpp"
#include "notation/typed_move.hpp"

namespace hanoi {

/// Hands out the moves of a typed line one at a time, and asks where one has two meanings.
class MoveReader {
public:
    explicit MoveReader(Dialogue& dialogue) : dialogue_(dialogue) {}

    /// Takes moves, or the answer to its question.
    Result<void> read(std::string_view typed);
    [[nodiscard]] bool hasMore() const { return !moves_.empty(); }
    /// Nothing if the player has been told why not, or asked what was meant.
    std::optional<app::Command> next(const Rules& rules, const Position& position);
    /// Gives up the rest of the line unless the move went as planned.
    void heed(const Events& events);

private:
    Dialogue& dialogue_;
    std::deque<TypedMove> moves_;
    std::optional<TwoMeanings> asked_;
};

} // namespace hanoi
