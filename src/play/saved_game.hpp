#pragma once

#include <string>
#include <vector>

#include "play/setup.hpp"
#include "play/stopwatch.hpp"

namespace hanoi {

/// The help that a game has had. Undo does not take it back.
struct Help {
    bool hint = false;
    bool watch = false;
    bool review = false; ///< the game goes on from a point in a review
    bool undo = false;

    /// Undo is part of free play, but a second chance in a challenge.
    [[nodiscard]] bool assists(const Setup& setup) const {
        return hint || watch || review || (undo && setup.level());
    }

    bool operator==(const Help&) const = default;
};

/// All that is kept of a session. Session::restore replays it through the rules.
struct SavedGame {
    Setup setup;
    std::vector<Move> history; ///< the moves made, then those that can be redone
    std::size_t moves = 0;     ///< how many of them are made
    Duration time{};
    Help help;
    std::optional<std::size_t> undos; ///< none if they were not counted
    std::string name;                 ///< the player's, in a file; a store keeps it beside the game

    bool operator==(const SavedGame&) const = default;
};

} // namespace hanoi
