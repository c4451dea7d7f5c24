#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "core/problem.hpp"
#include "rules/rules.hpp"

namespace hanoi {

/// A move as a player has typed it. Its pegs and its disc need not exist.
struct TypedMove {
    std::vector<Peg> pegs; ///< two, or one: to lift from, to drop on, or for `disc` to go to
    std::optional<Disc> disc;
    std::optional<std::size_t> loneNumber; ///< which of two pegs is a bare number beside a letter

    bool operator==(const TypedMove&) const = default;
};

/// One peg ("a", "tower 1"), a move ("ac", "1 3", "a to c", "Move disc 1 from A to C"), or several moves.
Result<std::vector<TypedMove>> parseTypedMoves(std::string_view typed);

/// The board numbers its discs, so "3 to a" may be about disc 3 or about peg 3.
struct TwoMeanings {
    TypedMove asDisc;
    TypedMove asPeg;
    Disc number;
};

/// The pegs to pick, or why the disc that was named cannot be the one to move.
using TypedMeaning = std::variant<std::vector<Peg>, Refusal, TwoMeanings>;
TypedMeaning meaningOf(const TypedMove& typed, const Rules& rules, const Position& position);

} // namespace hanoi
