#pragma once

#include <optional>

#include "play/snapshot.hpp"

/// The one rule for stars: three for the fewest moves, two for up to half as many again, and one for any
/// other win, which includes those with help and those whose minimum is not known.
namespace hanoi {

using Stars = std::size_t;

inline constexpr Stars mostStars = 3;

inline Count mostMovesForTwoStars(const Count& minimum) {
    return minimum + (minimum + 1) / 2;
}

inline Stars starsFor(std::size_t moves, const std::optional<Count>& minimum, bool assisted) {
    if (assisted || !minimum || mostMovesForTwoStars(*minimum) < moves)
        return 1;
    return *minimum == moves ? mostStars : 2;
}

/// None unless it is won.
inline Stars starsOf(const Snapshot& game) {
    return game.outcome == Outcome::won ? starsFor(game.moves, game.minimum, game.assisted) : 0;
}

} // namespace hanoi
