#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "play/events.hpp"
#include "play/intents.hpp"
#include "play/snapshot.hpp"

namespace hanoi {

enum class Action : std::uint8_t {
    undo,
    redo,
    restart,
    hint,
    watch,
    review,
    newGame,
    code,
    records,
    save,
    open,
    help,
    quit
};

struct ActionBinding {
    Action action;
    std::string_view word; ///< typed in line mode
    char key;              ///< pressed elsewhere; never a peg's letter, and zero for none
};

/// The one table behind buttons, menus, shortcuts and help, in the order of Action.
inline constexpr std::array actions{
    ActionBinding{Action::undo, "undo", 'U'},       ActionBinding{Action::redo, "redo", 'Y'},
    ActionBinding{Action::restart, "restart", 'R'}, ActionBinding{Action::hint, "hint", 'H'},
    ActionBinding{Action::watch, "watch", 'W'},     ActionBinding{Action::review, "review", 'V'},
    ActionBinding{Action::newGame, "new", 'N'},     ActionBinding{Action::code, "code", 0},
    ActionBinding{Action::records, "records", 0},   ActionBinding{Action::save, "save", 0},
    ActionBinding{Action::open, "open", 0},         ActionBinding{Action::help, "help", '?'},
    ActionBinding{Action::quit, "quit", 'Q'},
};

constexpr const ActionBinding& bindingOf(Action action) {
    return actions.at(static_cast<std::size_t>(action));
}

/// The action that a word or its key names, in any letter case.
std::optional<Action> actionNamed(std::string_view typed);

/// Nothing for the actions that the front end carries out itself.
std::optional<Intent> intentOf(Action action);

bool isAvailable(Action action, const Snapshot& game);

/// Sends one peg as a pick, and two as a whole move. Gives the events of the last intent that it sent.
Events sendPegs(std::span<const Peg> pegs, const std::function<Events(const Intent&)>& send);

} // namespace hanoi
