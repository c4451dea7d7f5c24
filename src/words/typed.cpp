#include "words/typed.hpp"

#include <fmt/format.h>

#include "core/spelling.hpp"
#include "core/text.hpp"
#include "words/new_game.hpp"

namespace hanoi::words {

std::string askMove(const Snapshot& game) {
    return std::string(game.held ? askTarget : tr("Your move:"));
}

Message askDiscOrPeg(const TwoMeanings& typed) {
    return {fill(tr("Do you mean disc {number}, or peg {number}, which is {peg}?"),
                 {{"number", numberOf(typed.number)}, {"peg", pegAt(numberOf(typed.number) - 1)}}),
            tr("Type disc or peg, or another move. That costs no move.")};
}

std::optional<TypedMove> meaningNamed(std::string_view typed, const TwoMeanings& asked) {
    const std::string word(
        text::trim(text::replaceAll(text::folded(typed), std::to_string(numberOf(asked.number)), "")));
    if (word == "disc" || word == "disk")
        return asked.asDisc;
    return word == "peg" ? std::optional(asked.asPeg) : std::nullopt;
}

std::optional<std::string> suggestion(std::string_view typed, std::span<const std::string_view> commands) {
    const std::string_view word = typed.substr(0, typed.find(' '));
    const auto meant = likelyMeant(word, commands);
    if (!meant || *meant == text::folded(word))
        return std::nullopt;
    return fill(tr("'{text}' is not a move or a command. Did you mean {command}?"),
                {{"text", text::shorten(word, 20)}, {"command", *meant}});
}

std::optional<Answer> answerNamed(std::string_view typed) {
    const std::string word = text::folded(typed);
    if (word == "y" || word == "yes")
        return Answer::yes;
    if (word == "n" || word == "no")
        return Answer::no;
    if (word == "m" || word == "more")
        return Answer::more;
    return std::nullopt;
}

std::optional<Level> levelNamed(std::string_view typed) {
    const std::string number = text::replaceAll(text::folded(typed), "level", "");
    for (const Level level : levels)
        if (text::trim(number) == std::to_string(numberOf(level)))
            return level;
    return std::nullopt;
}

std::vector<std::string> kindList() {
    std::vector<std::string> lines;
    lines.reserve(kinds.size());
    for (const Kind kind : kinds)
        lines.push_back(
            fmt::format("{:<10} {}", kindWords.at(static_cast<std::size_t>(kind)), purpose(kind)));
    lines.insert(lines.end(), {"", tr("Add a size: cyclic 4 has 4 discs, pegs 5 8 has 5 pegs and 8 discs, "
                                      "and challenge 2 is level 2. Or paste a puzzle's code.")});
    return lines;
}

std::optional<Steering> steeringNamed(std::string_view typed) {
    using enum Steering;
    const std::string word = text::folded(typed);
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

std::optional<LessonCommand> lessonCommandNamed(std::string_view typed) {
    using enum LessonCommand;
    for (const auto& [name, command] : {std::pair<std::string_view, LessonCommand>{"next", next},
                                        {"skip", next},
                                        {"back", back},
                                        {"chapter", chapter},
                                        {"chapters", chapter},
                                        {"move", move},
                                        {"look", look},
                                        {"board", board}})
        if (text::folded(typed) == name)
            return command;
    return std::nullopt;
}

} // namespace hanoi::words
