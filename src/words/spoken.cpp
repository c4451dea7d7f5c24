#include "words/spoken.hpp"

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "words/figures.hpp"
#include "words/lesson.hpp"
#include "words/numbers.hpp"

namespace hanoi::words::spoken {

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
        parts.push_back(fill(run == 1 ? std::string_view("{bottom}") : tr("{bottom} down to {top}"),
                             {{"bottom", numberOf(stack.front())}, {"top", numberOf(stack[run - 1])}}));
        stack = stack.subspan(run);
    }
    if (parts.size() == 1)
        return parts.front();
    return fill(
        tr("{others} and {last}"),
        {{"last", parts.back()}, {"others", text::join(std::span(parts).first(parts.size() - 1), ", ")}});
}

std::string moved(std::string_view sentence, const DiscMove& made, const Position& after) {
    return fill(
        sentence,
        {{"disc", numberOf(made.disc)}, {"to", made.move.to}, {"left", contents(after, made.move.from)}});
}

// Translators: {left} is a sentence about the peg that the disc has left.
constexpr Phrase plainMove = tr("Disc {disc} to {to}. {left}");

std::string movesLeft(const Snapshot& game) {
    const auto limit = game.setup.moveLimit();
    return limit && !game.over() ? plural("{count} move left.", "{count} moves left.", *limit - game.moves)
                                 : "";
}

Sentences aboutCalls(const lesson::CallTree& calls) {
    const auto current = std::ranges::find(calls.rows, true, &lesson::Call::current);
    if (current == calls.rows.end())
        return {tr("All the calls are done.")};
    Sentences sentences;
    for (const lesson::Call& call : calls.rows)
        if (call.open)
            sentences.push_back(fill(tr("Under way: {call}."), {{"call", describe(call)}}));
    sentences.push_back(fill(tr("Now: {call}."), {{"call", describe(*current)}}));
    return sentences;
}

Sentences aboutTerms(const lesson::CallTree& calls) {
    Sentences sentences;
    for (const lesson::Call& call : calls.rows)
        if (call.level == 1)
            // Translators: {part} is "small tower" or "largest disc", and {made} is "3 of 7".
            sentences.push_back(fill(tr("Step {step}, the {part}: {made} made."),
                                     {{"step", sentences.size() + 1},
                                      {"made", madeOf(call)},
                                      {"part", figure::recurrence.at(sentences.size() + 1).meaning}}));
    return {text::join(sentences, " ")};
}

Sentences aboutTable(std::span<const std::optional<Count>> table) {
    Sentences sentences;
    for (std::size_t row = 0; row < table.size(); ++row)
        if (table[row]) {
            // Translators: It completes "The table has {count} moves {forDiscs}."
            const std::string forDiscs = plural("for {count} disc", "for {count} discs", row + 1);
            sentences.push_back(plural("The table has {count} move {forDiscs}.",
                                       "The table has {count} moves {forDiscs}.", *table[row],
                                       {{"forDiscs", forDiscs}}));
        }
    return sentences;
}

Sentences aboutBinary(std::size_t move, std::size_t places) {
    if (move == 0)
        return {counted(move)};
    Sentences digits;
    for (const char digit : text::binaryDigits(move, places))
        digits.emplace_back(1, digit);
    return {fill(tr("In binary, {move} is {digits}."),
                 {{"move", grouped(move)}, {"digits", text::join(digits, " ")}}),
            counted(move)};
}

Sentences aboutPath(std::span<const Position> path) {
    const std::size_t visited = std::set(path.begin(), path.end()).size();
    return {plural("On the map, you have visited one dot.", "On the map, you have visited {count} dots.",
                   visited)};
}

Sentences aboutTemple(const lesson::Temple& temple) {
    Sentences sentences;
    const auto all = facts(temple);
    for (const auto& [name, value] : std::span(all).subspan(temple.since ? 0 : 1))
        sentences.push_back(fill(tr("The temple, {fact}: {value}."), {{"fact", name}, {"value", value}}));
    return sentences;
}

Sentences aboutWorking(const lesson::WorkingView& working) {
    Sentences sentences;
    if (working.dominoes)
        sentences.emplace_back(describe(*working.dominoes));
    for (const lesson::WorkedLine& line : working.lines)
        if (!line.open)
            sentences.push_back(
                fill(tr("Line {number}: {formula}."),
                     {{"number", sentences.size() + (working.dominoes ? 0 : 1)},
                      {"formula", formulas(toPlainText(line.left) + toPlainText(line.right))}}));
    return sentences;
}

Sentences aboutSplits(std::span<const lesson::Split> splits) {
    Sentences sentences;
    for (const lesson::Split& split : splits) {
        const Values total{{"moves", moves(split.moves())}};
        if (split.tried)
            sentences.push_back(split.best
                                    ? plural("Parking {count} disc: {moves}, the best.",
                                             "Parking {count} discs: {moves}, the best.", split.parked, total)
                                    : plural("Parking {count} disc: {moves}.",
                                             "Parking {count} discs: {moves}.", split.parked, total));
    }
    return sentences;
}

} // namespace

std::string contents(const Position& position, Peg peg, std::optional<Held> held) {
    std::vector<Disc> stack = position.stack(peg);
    if (held && held->peg == peg)
        stack.pop_back();
    if (stack.empty())
        return fill(tr("{peg} is empty."), {{"peg", peg}});
    // Translators: {discs} lists the discs by number: "3, 2 and 1".
    return fill(tr("{peg} has {discs}."), {{"peg", peg}, {"discs", listed(stack)}});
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
        return {moved(tr("Undone: disc {disc} back to {to}. {left}"), undone->move, game.position),
                game.undoBringsBack() ? wayBack(game) : movesLeft(game)};
    if (const auto* redone = std::get_if<event::Redone>(&event))
        return {moved(tr("Redone: disc {disc} to {to}. {left}"), redone->move, game.position),
                movesLeft(game)};
    return words::narrate(event, game, name);
}

std::string roles(const lesson::CallTree& calls) {
    return fill(tr("The labels: A is {a}, B is {b}, C is {c}."),
                {{"a", role(Peg::a, calls)}, {"b", role(Peg::b, calls)}, {"c", role(Peg::c, calls)}});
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
    case working: return aboutWorking(view.working);
    case none: break;
    }
    return {};
}

std::string ranges(std::string prose) {
    constexpr std::string_view dash = "–";
    for (auto at = prose.find(dash, 1); at != std::string::npos; at = prose.find(dash, at + 1))
        if (text::isDigit(prose[at - 1]) && text::isDigit(prose[at + dash.size()]))
            prose.replace(at, dash.size(), fill(" {to} ", {{"to", tr("the dash in 1–3, read aloud", "to")}}));
    return prose;
}

std::string formulas(std::string_view prose) {
    std::vector<std::string> said;
    bool afterPower = false;
    for (const std::string_view written : text::split(text::trim(prose), ' ')) {
        std::string word(written == "..." ? tr("the dots in 1 + 2 + ..., read aloud", "and so on") : written);
        if (word == "-" && said.empty()) // a bullet
            continue;
        const bool isSign = word == "-" || word == "+" || word == "*" || word.ends_with('=');
        if (isSign && afterPower)
            said.back() += ',';
        afterPower = word.find('^') != std::string::npos;
        if (isSign || afterPower || word.find("H(") != std::string::npos ||
            word.find("T(") != std::string::npos)
            for (const auto& [sign, name] : {std::pair{"-", tr("a sign, read aloud", "minus")},
                                             {"+", tr("a sign, read aloud", "plus")},
                                             {"*", tr("a sign, read aloud", "times")},
                                             {">=", tr("a sign, read aloud", "is at least")},
                                             {"<=", tr("a sign, read aloud", "is at most")},
                                             {"=", tr("a sign, read aloud", "equals")},
                                             {"^", tr("a sign, read aloud", "to the power")}})
                word = text::replaceAll(word, sign, ' ' + std::string(name) + ' ');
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
