#include "host/action_words.hpp"

namespace hanoi {

const words::ActionWords& wordsFor(Action action) {
    namespace said = words::action;
    static constexpr std::array all{
        &said::undo, &said::redo,    &said::restart, &said::hint, &said::watch, &said::review, &said::newGame,
        &said::code, &said::records, &said::save,    &said::open, &said::help,  &said::quit};
    static_assert(all.size() == actions.size());
    return *all.at(static_cast<std::size_t>(action));
}

std::vector<words::CommandRow> commandRows() {
    std::vector<words::CommandRow> rows;
    for (const auto& [action, word, key] : actions) {
        if (action == Action::help) {
            rows.push_back({words::nameUsage, 0, words::namePurpose});
            rows.push_back({"board", 0, words::boardPurpose});
        }
        const bool takesFile = action == Action::save || action == Action::open;
        rows.push_back(
            {takesFile ? words::withFile(word) : std::string(word), key, wordsFor(action).purpose});
    }
    return rows;
}

std::vector<words::Control> keyRows() {
    std::vector<words::Control> rows;
    for (const ActionBinding& binding : actions)
        if (binding.key != 0 && binding.action != Action::help)
            rows.push_back({std::string{binding.key}, wordsFor(binding.action).purpose});
    rows.push_back({"M", words::caption::menuPurpose});
    return rows;
}

} // namespace hanoi
