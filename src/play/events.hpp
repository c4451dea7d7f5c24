#pragma once

#include <variant>
#include <vector>

#include "coach/hint.hpp"

namespace hanoi {

/// A disc in the player's hand. It still belongs to its peg until it is dropped on another.
struct Held {
    Disc disc;
    Peg peg;

    bool operator==(const Held&) const = default;
};

enum class HintDepth : std::uint8_t { aim, chain, move };

struct ShownHint {
    Hint hint;
    HintDepth depth;
};

/// What a session answers.
namespace event {

struct Started {
    bool resumed = false;
    bool broughtBack = false; ///< by Undo, in place of the game that had replaced it
};

struct Lifted {
    Held held;
};

struct PutBack {
    Held held;
};

struct Moved {
    DiscMove move;
    bool watched = false;
};

/// The disc, if one was held, is back on its peg. A refused lift has the same peg as `from` and `to`.
struct Refused {
    Refusal refusal;
};

/// The move is the disc's way back.
struct Undone {
    DiscMove move;
};

struct Redone {
    DiscMove move;
};

struct NothingToUndo {};
struct NothingToRedo {};

/// The whole tower stands on a peg that is neither its start nor a goal.
struct WrongPeg {
    Peg peg;
};

/// This move left too few to win with.
struct WinOutOfReach {};

struct Hinted {
    ShownHint shown;
};

/// The solution from here, for a Watch.
struct WatchReady {
    std::shared_ptr<const Solution> solution;
};

/// The hint or Watch comes when the search is done, unless the player moves first.
struct Thinking {};

/// No formula applies, and there are too many positions to search.
struct BeyondRange {};

struct Solved {};
struct OutOfMoves {};

} // namespace event

using Event = std::variant<event::Started, event::Lifted, event::PutBack, event::Moved, event::Refused,
                           event::Undone, event::Redone, event::NothingToUndo, event::NothingToRedo,
                           event::WrongPeg, event::WinOutOfReach, event::Hinted, event::WatchReady,
                           event::Thinking, event::BeyondRange, event::Solved, event::OutOfMoves>;
using Events = std::vector<Event>;

} // namespace hanoi
