#include "words/player.hpp"

namespace hanoi::words {

std::string askName(std::string_view remembered) {
    return remembered.empty() ? tr("What is your name?")
                              : fill(tr("What is your name? (Enter for {name})"), {{"name", remembered}});
}

std::string playingAs(std::string_view name) {
    return name.empty() ? tr("You are playing without a name.")
                        : fill(tr("You are playing as {name}."), {{"name", name}});
}

std::string welcome(std::string_view name) {
    return name.empty() ? tr("Welcome to the Tower of Hanoi!")
                        : fill(tr("Welcome to the Tower of Hanoi, {name}!"), {{"name", name}});
}

std::string farewell(std::string_view name) {
    return name.empty() ? tr("Goodbye!") : fill(tr("Goodbye, {name}!"), {{"name", name}});
}

} // namespace hanoi::words
