#include "words/lines.hpp"

#include <fmt/format.h>

#include "core/spelling.hpp"
#include "core/text.hpp"
#include "words/game.hpp"
#include "words/numbers.hpp"

namespace hanoi::words {

using namespace fmt::literals;

std::string askName(std::string_view remembered) {
    return remembered.empty() ? "What is your name?"
                              : fmt::format("What is your name? (Enter for {name})", "name"_a = remembered);
}

std::string playingAs(std::string_view name) {
    return name.empty() ? "You are playing without a name."
                        : fmt::format("You are playing as {name}.", "name"_a = name);
}

std::string welcome(std::string_view name) {
    return name.empty() ? "Welcome to the Tower of Hanoi!"
                        : fmt::format("Welcome to the Tower of Hanoi, {name}!", "name"_a = name);
}

std::string farewell(std::string_view name) {
    return name.empty() ? "Goodbye!" : fmt::format("Goodbye, {name}!", "name"_a = name);
}

std::string progress(const Snapshot& game) {
    const std::string used = grouped(game.moves);
    if (const auto limit = game.setup.moveLimit())
        return fmt::format("Moves used: {used} of {limit}", "used"_a = used, "limit"_a = *limit);
    if (game.minimum)
        return fmt::format("Moves: {used} (minimum {minimum})", "used"_a = used,
                           "minimum"_a = grouped(*game.minimum));
    return fmt::format("Moves: {used}", "used"_a = used);
}

std::string askMove(const Snapshot& game) {
    return std::string(game.held ? askTarget : "Your move:");
}

std::string askAgain(const Setup& finished) {
    return finished.larger() ? "Play again? (yes, no, or more for one more disc)" : "Play again? (yes or no)";
}

Message askDiscOrPeg(const TwoMeanings& typed) {
    return {fmt::format("Do you mean disc {number}, or peg {number}, which is {peg}?",
                        "number"_a = numberOf(typed.number),
                        "peg"_a = letterOf(pegAt(numberOf(typed.number) - 1))),
            "Type disc or peg, or another move. That costs no move."};
}

std::optional<TypedMove> meaningNamed(std::string_view typed, const TwoMeanings& asked) {
    const std::string word(
        text::trim(text::replaceAll(text::toLower(typed), std::to_string(numberOf(asked.number)), "")));
    if (word == "disc" || word == "disk")
        return asked.asDisc;
    return word == "peg" ? std::optional(asked.asPeg) : std::nullopt;
}

std::optional<std::string> suggestion(std::string_view typed, std::span<const std::string_view> commands) {
    const std::string_view word = typed.substr(0, typed.find(' '));
    const auto meant = likelyMeant(word, commands);
    if (!meant || *meant == text::toLower(word))
        return std::nullopt;
    return fmt::format("'{text}' is not a move or a command. Did you mean {command}?",
                       "text"_a = text::shorten(word, 20), "command"_a = *meant);
}

std::optional<Answer> answerNamed(std::string_view typed) {
    const std::string word = text::toLower(typed);
    if (word == "y" || word == "yes")
        return Answer::yes;
    if (word == "n" || word == "no")
        return Answer::no;
    if (word == "m" || word == "more")
        return Answer::more;
    return std::nullopt;
}

std::optional<Level> levelNamed(std::string_view typed) {
    const std::string number = text::replaceAll(text::toLower(typed), "level", "");
    for (const Level level : levels)
        if (text::trim(number) == std::to_string(numberOf(level)))
            return level;
    return std::nullopt;
}

std::vector<std::string> commandList() {
    std::vector<std::string> lines;
    const auto add = [&](std::string_view usage, char key, std::string_view what) {
        lines.push_back(fmt::format("{:<10} {}  {}", usage, key == 0 ? ' ' : text::toLower(key), what));
    };
    for (const auto& [action, word, key] : actions) {
        if (action == Action::help) {
            add("name NAME", 0, "Set the name for your records");
            add("board", 0, "Show where the discs are");
        }
        const bool takesFile = action == Action::save || action == Action::open;
        add(takesFile ? fmt::format("{word} FILE", "word"_a = word) : std::string(word), key,
            purpose(action));
    }
    return lines;
}

std::vector<std::string> kindList() {
    std::vector<std::string> lines;
    lines.reserve(kinds.size());
    for (const Kind kind : kinds)
        lines.push_back(
            fmt::format("{:<10} {}", kindWords.at(static_cast<std::size_t>(kind)), purpose(kind)));
    lines.insert(lines.end(), {"", "Add a size: cyclic 4 has 4 discs, pegs 5 8 has 5 pegs and 8 discs, and "
                                   "challenge 2 is level 2. Or paste a puzzle's code."});
    return lines;
}

std::string askToReplace(std::string_view file) {
    return fmt::format("{file} exists already. Replace it? (yes or no)", "file"_a = file);
}

std::string savedIn(std::string_view file) {
    return fmt::format("The game is saved in {file}.", "file"_a = file);
}

std::optional<Steering> steeringNamed(std::string_view typed) {
    using enum Steering;
    const std::string word = text::toLower(typed);
    for (const auto& [name, control] : {std::pair<std::string_view, Steering>{"next", next},
                                        {"back", back},
                                        {"play", play},
                                        {"pause", pause},
                                        {"faster", faster},
                                        {"stop", stop},
                                        {"slower", slower},
                                        {"close", close},
                                        {"try", tryAgain},
                                        {"board", board}})
        if (word == name || (word.size() <= 1 && name.starts_with(word)))
            return control;
    return std::nullopt;
}

std::vector<std::string> watchControls() {
    return {"Enter     Show the next move; back shows the one before", "a number  Jump to that move",
            "play      Run until you press Enter; faster and slower set the speed",
            "close     Go back to your own board", "stop      Take over from the board that is shown"};
}

std::vector<std::string> reviewControls() {
    return {"a number  Show the board before that move; back goes one earlier",
            "Enter     Show the next wasted move", "try       Play on from the board that is shown",
            "stop      End the review"};
}

std::string askWatch(const Watch& watch) {
    if (watch.playing())
        return {};
    return watch.atEnd() ? "Watch (Enter closes it):" : "Watch:";
}

std::string speedOf(const Watch& watch) {
    return fmt::format("Speed: {moves} a second.",
                       "moves"_a = moves(static_cast<std::uint64_t>(watch.speed())));
}

} // namespace hanoi::words
