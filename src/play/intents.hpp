#pragma once

#include <variant>

#include "solver/solver.hpp"

namespace hanoi {

/// What a player can ask of a session.
namespace intent {

struct Lift {
    Peg peg;
};

struct Drop {
    Peg peg;
};

/// Drops the held disc on the peg, or else lifts from it.
struct Pick {
    Peg peg;
};

struct Cancel {};
struct Undo {};
struct Redo {};
struct Restart {};

/// Goes deeper each time it is asked in the same position.
struct AskHint {};

struct AskWatch {};

/// A move that Watch has shown.
struct Follow {
    Move move;
};

/// The game has gone out of sight, or come back. Its clock runs only in sight.
struct Hide {};
struct Show {};

/// The result of the search that Session::wantsSearch asked for. None if the search failed.
struct SearchDone {
    std::optional<Solver> solver;
};

} // namespace intent

/// What a hand can do on a board.
using DiscIntent = std::variant<intent::Lift, intent::Drop, intent::Pick, intent::Cancel>;

using Intent = std::variant<intent::Lift, intent::Drop, intent::Pick, intent::Cancel, intent::Undo,
                            intent::Redo, intent::Restart, intent::AskHint, intent::AskWatch, intent::Follow,
                            intent::Hide, intent::Show, intent::SearchDone>;

inline Intent intentOf(const DiscIntent& intent) {
    return std::visit([](auto each) { return Intent(each); }, intent);
}

} // namespace hanoi
