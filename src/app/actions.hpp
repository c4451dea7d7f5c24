#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "play/intents.hpp"
#include "play/snapshot.hpp"
#include "words/actions.hpp"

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
    journey,
    daily,
    save,
    open,
    help,
    quit
};

struct ActionBinding {
    Action action;
    std::string_view word; ///< typed in line mode
    char key;              ///< pressed elsewhere; never a peg's letter, and zero for none
    words::ActionWords text;
};

/// The one table behind buttons, menus, shortcuts and help, in the order of Action.
inline constexpr std::array actions{
    ActionBinding{Action::undo, "undo", 'U', words::action::undo},
    ActionBinding{Action::redo, "redo", 'Y', words::action::redo},
    ActionBinding{Action::restart, "restart", 'R', words::action::restart},
    ActionBinding{Action::hint, "hint", 'H', words::action::hint},
    ActionBinding{Action::watch, "watch", 'W', words::action::watch},
    ActionBinding{Action::review, "review", 'V', words::action::review},
    ActionBinding{Action::newGame, "new", 'N', words::action::newGame},
    ActionBinding{Action::code, "code", 0, words::action::code},
    ActionBinding{Action::records, "records", 0, words::action::records},
    ActionBinding{Action::journey, "journey", 'J', words::action::journey},
    ActionBinding{Action::daily, "daily", 0, words::action::daily},
    ActionBinding{Action::save, "save", 0, words::action::save},
    ActionBinding{Action::open, "open", 0, words::action::open},
    ActionBinding{Action::help, "help", '?', words::action::help},
    ActionBinding{Action::quit, "quit", 'Q', words::action::quit},
};

constexpr const ActionBinding& bindingOf(Action action) {
    return actions.at(static_cast<std::size_t>(action));
}

/// The action that a word or its key names, in any letter case.
std::optional<Action> actionNamed(std::string_view typed);

/// Nothing for the actions that are not about the board.
std::optional<Intent> intentOf(Action action);

bool isAvailable(Action action, const Snapshot& game);

} // namespace hanoi
