#include "app/actions.hpp"

#include "core/text.hpp"

namespace hanoi {

std::optional<Action> actionNamed(std::string_view typed) {
    const std::string word = text::folded(text::trim(typed));
    for (const ActionBinding& binding : actions)
        if (word == binding.word || (binding.key != 0 && word == std::string{text::toLower(binding.key)}))
            return binding.action;
    return std::nullopt;
}

std::optional<Intent> intentOf(Action action) {
    switch (action) {
    case Action::undo: return intent::Undo{};
    case Action::redo: return intent::Redo{};
    case Action::restart: return intent::Restart{};
    case Action::hint: return intent::AskHint{};
    case Action::watch: return intent::AskWatch{};
    default: return std::nullopt;
    }
}

bool isAvailable(Action action, const Snapshot& game) {
    switch (action) {
    case Action::undo: return game.undoBringsBack() || (!game.over() && game.moves > 0);
    case Action::redo: return !game.over() && game.redoable > 0;
    case Action::hint:
    case Action::watch: return !game.over() && game.setup.offersHelp();
    case Action::review: return game.over();
    default: return true;
    }
}

} // namespace hanoi
