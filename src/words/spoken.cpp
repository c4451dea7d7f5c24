#include "words/spoken.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/text.hpp"
#include "words/figures.hpp"
#include "words/lesson.hpp"
#include "words/numbers.hpp"

namespace hanoi::words::spoken {

using namespace fmt::literals;

namespace {

using Sentences = std::vector<std::string>;

/// "3, 2 and 1". A longer run is "9 down to 4".
std::string listed(std::span<const Disc> stack) {
    constexpr std::size_t shortestRun = 4;
    std::vector<std::string> parts;
    while (!stack.empty()) {
        std::size_t run = 1;
        while (run < stack.size() && numberOf(stack[run]) + run == numberOf(stack.front()))
            ++run;
        run = run < shortestRun ? 1 : run;
        parts.push_back(fmt::format(fmt::runtime(run == 1 ? "{bottom}" : "{bottom} down to {top}"),
                                    "bottom"_a = numberOf(stack.front()),
                                    "top"_a = numberOf(stack[run - 1])));
        stack = stack.subspan(run);
    }
    if (parts.size() == 1)
        return parts.front();
    return fmt::format("{others} and {last}", "last"_a = parts.back(),
                       "others"_a = text::join(std::span(parts).first(parts.size() - 1), ", "));
}

std::string moved(std::string_view sentence, const DiscMove& made, const Position& after) {
    return fmt::format(fmt::runtime(sentence), "disc"_a = numberOf(made.disc),
                       "to"_a = letterOf(made.move.to), "left"_a = contents(after, made.move.from));
}

constexpr std::string_view plainMove = "Disc {disc} to {to}. {left}";

std::string movesLeft(const Snapshot& game) {
    const auto limit = game.setup.moveLimit();
    return limit && !game.over() ? fmt::format("{moves} left.", "moves"_a = moves(*limit - game.moves)) : "";
}

Sentences aboutCalls(const lesson::CallTree& calls) {
    const auto current = std::ranges::find(calls.rows, true, &lesson::Call::current);
    if (current == calls.rows.end())
        return {"All the calls are done."};
    Sentences sentences;
    for (const lesson::Call& call : calls.rows)
        if (call.open)
            sentences.push_back(fmt::format("Under way: {call}.", "call"_a = describe(call)));
    sentences.push_back(fmt::format("Now: {call}.", "call"_a = describe(*current)));
    return sentences;
}

Sentences aboutTerms(const lesson::CallTree& calls) {
    Sentences sentences;
    for (const lesson::Call& call : calls.rows)
        if (call.level == 1)
            sentences.push_back(fmt::format("Step {step}, the {part}: {made} made.",
                                            "step"_a = sentences.size() + 1, "made"_a = madeOf(call),
                                            "part"_a = figure::recurrence.at(sentences.size() + 1).meaning));
    return {text::join(sentences, " ")};
}

Sentences aboutTable(std::span<const std::optional<Count>> table) {
    Sentences sentences;
    for (std::size_t row = 0; row < table.size(); ++row)
        if (table[row])
            sentences.push_back(fmt::format("The table has {moves} for {discs}.",
                                            "moves"_a = moves(*table[row]), "discs"_a = discs(row + 1)));
    return sentences;
}

Sentences aboutBinary(std::size_t move, std::size_t places) {
    if (move == 0)
        return {counted(move)};
    return {fmt::format("In binary, {move} is {digits}.", "move"_a = grouped(move),
                        "digits"_a = fmt::join(text::binaryDigits(move, places), " ")),
            counted(move)};
}

Sentences aboutPath(std::span<const Position> path) {
    const std::size_t visited = std::set(path.begin(), path.end()).size();
    return {fmt::format(fmt::runtime(visited == 1 ? "On the map, you have visited one dot."
                                                  : "On the map, you have visited {dots} dots."),
                        "dots"_a = visited)};
}

Sentences aboutTemple(const lesson::Temple& temple) {
    Sentences sentences;
    for (const auto& [name, value] : facts(temple))
        if (value != figure::hidden)
            sentences.push_back(
                fmt::format("The temple, {fact}: {value}.", "fact"_a = name, "value"_a = value));
    return sentences;
}

Sentences aboutSplits(std::span<const lesson::Split> splits) {
    Sentences sentences;
    for (const lesson::Split& split : splits)
        if (split.tried)
            sentences.push_back(fmt::format(fmt::runtime(split.best ? "Parking {discs}: {moves}, the best."
                                                                    : "Parking {discs}: {moves}."),
                                            "discs"_a = discs(split.parked),
                                            "moves"_a = moves(split.moves())));
    return sentences;
}

} // namespace

std::string contents(const Position& position, Peg peg, std::optional<Held> held) {
    std::vector<Disc> stack = position.stack(peg);
    if (held && held->peg == peg)
        stack.pop_back();
    if (stack.empty())
        return fmt::format("{peg} is empty.", "peg"_a = letterOf(peg));
    return fmt::format("{peg} has {discs}.", "peg"_a = letterOf(peg), "discs"_a = listed(stack));
}

std::string board(const Position& position, std::size_t pegs, std::optional<Held> held) {
    Sentences sentences;
    for (const Peg peg : firstPegs(pegs))
        sentences.push_back(contents(position, peg, held));
    if (held)
        sentences.push_back(holding(*held));
    return text::join(sentences, " ");
}

std::string change(const Position& before, const Position& after, std::size_t pegs) {
    if (const auto disc = before.largestDifference(after)) {
        Position next = before;
        next.place(*disc, after.pegOf(*disc));
        if (next == after)
            return moved(plainMove, {*disc, {before.pegOf(*disc), after.pegOf(*disc)}}, after);
    }
    return board(after, pegs);
}

Message narrate(const Event& event, const Snapshot& game, std::string_view name) {
    if (const auto* made = std::get_if<event::Moved>(&event))
        return {moved(plainMove, made->move, game.position), movesLeft(game)};
    if (const auto* undone = std::get_if<event::Undone>(&event))
        return {moved("Undone: disc {disc} back to {to}. {left}", undone->move, game.position),
                game.undoBringsBack() ? wayBack(game) : movesLeft(game)};
    if (const auto* redone = std::get_if<event::Redone>(&event))
        return {moved("Redone: disc {disc} to {to}. {left}", redone->move, game.position), movesLeft(game)};
    return words::narrate(event, game, name);
}

std::string roles(const lesson::CallTree& calls) {
    return fmt::format("The labels: A is {a}, B is {b}, C is {c}.", "a"_a = role(Peg::a, calls),
                       "b"_a = role(Peg::b, calls), "c"_a = role(Peg::c, calls));
}

std::vector<std::string> companion(const lesson::StageView& view) {
    switch (view.stage.companion) {
        using enum lesson::Companion;
    case calls: return aboutCalls(view.calls.value());
    case terms: return aboutTerms(view.calls.value());
    case table: return aboutTable(view.table);
    case binary: return aboutBinary(view.moves, view.position.discs());
    case map: return aboutPath(view.path);
    case temple: return aboutTemple(view.temple.value());
    case splits: return aboutSplits(view.splits);
    case none: break;
    }
    return {};
}

std::string ranges(std::string prose) {
    constexpr std::string_view dash = "–";
    for (auto at = prose.find(dash, 1); at != std::string::npos; at = prose.find(dash, at + 1))
        if (text::isDigit(prose[at - 1]) && text::isDigit(prose[at + dash.size()]))
            prose.replace(at, dash.size(), " to ");
    return prose;
}

std::string formulas(std::string_view prose) {
    std::vector<std::string> said;
    bool afterPower = false;
    for (const std::string_view written : text::split(text::trim(prose), ' ')) {
        std::string word(written);
        if (word == "-" && said.empty()) // a bullet
            continue;
        const bool isSign = word == "-" || word == "+" || word == "*" || word == "=";
        if (isSign && afterPower)
            said.back() += ',';
        afterPower = word.find('^') != std::string::npos;
        if (isSign || afterPower || word.find("H(") != std::string::npos)
            for (const auto& [sign, name] : {std::pair{"-", " minus "},
                                             {"+", " plus "},
                                             {"*", " times "},
                                             {"=", " equals "},
                                             {"^", " to the power "}})
                word = text::replaceAll(word, sign, name);
        said.emplace_back(text::trim(word));
    }
    return text::join(said, " ");
}

std::string row(std::string_view columns) {
    std::string said(text::trim(columns));
    for (auto gap = said.find("  "); gap != std::string::npos; gap = said.find("  ", gap))
        said.replace(gap, said.find_first_not_of(' ', gap) - gap, ", ");
    return said;
}

} // namespace hanoi::words::spoken
