#pragma once

#include <optional>

#include "play/events.hpp"
#include "play/setup.hpp"
#include "play/stopwatch.hpp"
#include "rules/count.hpp"

namespace hanoi {

enum class Outcome : std::uint8_t { open, won, lost };

/// An unfinished game that another has taken the place of.
struct ReplacedGame {
    Setup setup;
    std::size_t moves = 0;

    bool operator==(const ReplacedGame&) const = default;
};

/// All that a front end needs to show a game at one moment.
struct Snapshot {
    Setup setup;
    Position position;
    Outcome outcome = Outcome::open;
    std::optional<Held> held;
    std::size_t moves = 0;
    std::size_t redoable = 0;
    std::optional<std::size_t> undos; ///< none if the game has some that were not counted
    std::optional<Count> minimum;     ///< from the start, where it is known
    std::optional<Count> remaining;   ///< from this position, where it is known
    Duration time{};
    bool clockRunning = false;
    bool assisted = false;
    std::optional<ShownHint> hint;        ///< until the position changes
    std::optional<ReplacedGame> replaced; ///< what Undo brings back when it has no move to take back

    [[nodiscard]] const Puzzle& puzzle() const { return setup.puzzle(); }
    [[nodiscard]] bool over() const { return outcome != Outcome::open; }
    [[nodiscard]] bool perfect() const { return outcome == Outcome::won && minimum == Count(moves); }
    [[nodiscard]] bool starred() const { return perfect() && !assisted; }

    [[nodiscard]] bool undoBringsBack() const { return replaced && !held && (moves == 0 || over()); }
    /// False once the moves left in a challenge are too few.
    [[nodiscard]] bool winnable() const {
        const auto limit = setup.moveLimit();
        return !limit || !remaining || *remaining + moves <= *limit;
    }
};

} // namespace hanoi
