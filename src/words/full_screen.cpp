#include "words/full_screen.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "words/lines.hpp"
#include "words/numbers.hpp"
#include "words/window.hpp"

namespace hanoi::words::screen {

using namespace fmt::literals;

std::string key::pegs(const Rules& rules) {
    return fmt::format("A–{last}", "last"_a = letterOf(rules.lastPeg()));
}

std::string_view label(Action action) {
    switch (action) {
    case Action::newGame: return "New";
    case Action::code: return "Code";
    case Action::save: return "Save";
    case Action::open: return "Open";
    case Action::help: return "Help";
    default: return words::label(action);
    }
}

std::string subject(const Setup& setup) {
    return fmt::format("{kind} · {size}", "kind"_a = words::label(kindOf(setup)), "size"_a = sizeOf(setup));
}

std::string status(const Snapshot& game) {
    return fmt::format("{moves}   {time}", "moves"_a = progress(game), "time"_a = clock(game.time));
}

std::string status(const Watch& watch) {
    return speedOf(watch);
}

std::string size(std::size_t discs, std::size_t pegs) {
    return fmt::format("←  {discs} on {pegs} pegs  →", "discs"_a = words::discs(discs), "pegs"_a = pegs);
}

std::string wanted(std::span<const Disc> stack) {
    std::vector<std::string> numbers;
    for (const Disc disc : stack)
        numbers.push_back(std::to_string(numberOf(disc)));
    return stack.empty() ? "goal: empty" : fmt::format("goal: {discs}", "discs"_a = text::join(numbers, " "));
}

std::string pointingDown(std::string_view note) {
    return fmt::format("↓ {note} ↓", "note"_a = note);
}

Message narrate(const Event& event, const Snapshot& game, std::string_view player) {
    Message message = inWindow(event, game, player);
    if (std::holds_alternative<event::Started>(event) && game.moves == 0 && !game.replaced)
        return {"Press a peg's letter to lift its top disc, and another to drop it.",
                game.setup.level() ? message.detail
                                   : "Arrows and the mouse work too. + and - change the discs."};
    return message;
}

std::string askMove(const Watch& watch) {
    return fmt::format("Which move, from 0 to {last}?", "last"_a = grouped(watch.length()));
}

std::vector<std::string> controls(const Rules& rules) {
    std::vector<std::string> lines;
    const auto add = [&](std::string_view keys, std::string_view effect) {
        lines.push_back(fmt::format("  {} {}", text::pad(keys, 12), effect));
    };
    add(fmt::format("{letters}, 1–{last}", "letters"_a = key::pegs(rules), "last"_a = rules.pegCount()),
        "Lift from that peg, or drop on it");
    add("Arrows", "Choose a peg; up lifts, down drops, and Space does both");
    add("Mouse", "Drag a disc, or click two pegs");
    add(key::escape, "Put the disc back");
    add(key::moreOrLess, "One disc more or fewer, before or after a game");
    for (const ActionBinding& binding : actions)
        if (binding.key != 0 && binding.action != Action::help)
            add(std::string{binding.key}, purpose(binding.action));
    add("M", "Show the menu, with records, files and the lesson");
    return lines;
}

std::string tooSmall(int columns, int rows) {
    return fmt::format("The terminal is too small. Make it at least {columns} by {rows}, or press Q to quit.",
                       "columns"_a = columns, "rows"_a = rows);
}

std::string towersTooLarge(int columns, int rows) {
    return fmt::format("The terminal is too small to draw these towers: they need {columns} by {rows}.",
                       "columns"_a = columns, "rows"_a = rows);
}

} // namespace hanoi::words::screen
