#include "lines/figures.hpp"

#include <algorithm>
#include <bit>

#include "core/text.hpp"
#include "text_art/map.hpp"
#include "words/figures.hpp"
#include "words/lesson.hpp"
#include "words/lesson_text.hpp"
#include "words/numbers.hpp"

namespace hanoi {

namespace {

using Lines = std::vector<std::string>;

/// What is left of 80 columns beside a board of five discs.
constexpr std::size_t figureColumns = 30;

Picture titled(std::string_view heading, const Lines& lines) {
    Picture picture{cellsOf(text::plainPunctuation(std::string(heading)))};
    for (const std::string& line : lines)
        picture.push_back(cellsOf(line));
    return picture;
}

std::string flushRight(std::string_view words, std::size_t columns) {
    return std::string(columns - std::min(columns, text::width(words)), ' ').append(words);
}

std::string signOf(const lesson::Call& call) {
    if (call.current)
        return "> ";
    return call.made == call.moves ? "x " : "  ";
}

Lines callLines(const lesson::CallTree& calls) {
    Lines lines;
    for (const lesson::Call& call : calls.rows)
        lines.push_back(std::string(2 * call.level, ' ') + signOf(call) + words::describe(call));
    lines.insert(lines.end(), {"", std::string(words::keyToCalls)});
    return lines;
}

Lines termLines(const lesson::CallTree& calls) {
    Lines lines;
    for (const lesson::Call& call : calls.rows)
        if (call.level == 1) {
            const auto& term = words::figure::recurrence.at(lines.size() + 1);
            const std::string symbol = lesson::toPlainText(
                {{.text = std::string(term.symbol)},
                 {.text = text::plainPunctuation(std::string(term.subscript)),
                  .script = term.subscript.empty() ? lesson::Script::level : lesson::Script::lowered}});
            lines.push_back(signOf(call) + text::pad(symbol, 8) + text::pad(term.meaning, 14) +
                            words::madeOf(call));
        }
    lines.insert(lines.end(), {"", std::string(words::keyToCalls)});
    return lines;
}

Lines tableLines(std::span<const std::optional<Count>> table) {
    const auto line = [](std::string_view discs, std::string_view moves) {
        return flushRight(discs, 5) + flushRight(moves, 9);
    };
    Lines lines{line(words::figure::discs, words::figure::moves)};
    for (const auto& moves : table)
        lines.push_back(line(std::to_string(lines.size()),
                             moves ? words::grouped(*moves) : std::string(words::figure::hidden)));
    return lines;
}

Lines binaryLines(std::size_t move, std::size_t discs) {
    constexpr std::size_t pitch = 4;
    const std::string label = std::string(words::figure::discs) + ' ';
    Lines lines{"", text::pad("", text::width(label)), label, ""};
    std::size_t number = discs;
    for (const char digit : text::binaryDigits(move, discs)) {
        const bool moved = std::cmp_equal(std::countr_zero(move) + 1, number);
        lines[1] += text::pad(std::string{moved ? '[' : ' ', digit, moved ? ']' : ' '}, pitch);
        lines[2] += text::pad(' ' + std::to_string(number--), pitch);
    }
    std::ranges::move(text::wrap(words::counted(move), figureColumns), std::back_inserter(lines));
    return lines;
}

Lines templeLines(const lesson::Temple& temple, const Position& position) {
    Lines lines;
    for (const auto& [name, value] : words::facts(temple))
        lines.push_back("  " + text::pad(name, 15) + value);
    lines.emplace_back();
    for (const Peg peg : firstPegs(3)) {
        const std::size_t discs = position.stack(peg).size();
        lines.push_back(std::string{' ', ' ', letterOf(peg)} + flushRight(words::discs(discs), 10) + " |" +
                        std::string(discs, '='));
    }
    return lines;
}

Lines workingLines(const lesson::WorkingView& working) {
    constexpr std::size_t pitch = 4;
    Lines lines;
    if (working.dominoes) {
        lines.resize(3);
        for (const lesson::Domino& domino : rowOf(*working.dominoes)) {
            const bool gap = domino.name.empty();
            lines[0] += text::pad(gap ? "" : std::string(domino.fallen ? "  /" : " |"), pitch);
            lines[1] += text::pad(gap ? "" : std::string(domino.fallen ? " /" : " |"), pitch);
            lines[2] += text::pad(gap ? " .." : ' ' + std::string(domino.name), pitch);
        }
    }
    std::size_t left = 0;
    for (const lesson::WorkedLine& line : working.lines)
        left = std::max(left, toPlainText(line.left).size());
    for (const lesson::WorkedLine& line : working.lines)
        lines.push_back(flushRight(toPlainText(line.left), left) + toPlainText(line.right));
    return lines;
}

Lines splitLines(std::span<const lesson::Split> splits) {
    Lines lines{flushRight(words::figure::parked, 6) + flushRight(words::figure::moves, 7)};
    for (const lesson::Split& split : splits)
        lines.push_back(
            flushRight(std::to_string(split.parked), 6) +
            flushRight(split.tried ? words::grouped(split.moves()) : std::string(words::figure::hidden), 7) +
            ' ' + (split.tried && split.best ? words::figure::best : std::string()));
    return lines;
}

} // namespace

Picture paintFigure(const lesson::StageView& view) {
    namespace figure = words::figure;
    switch (view.stage.companion) {
        using enum lesson::Companion;
    case calls: return titled(figure::calls, callLines(view.calls.value()));
    case terms: return titled(figure::terms, termLines(view.calls.value()));
    case table: return titled(figure::table, tableLines(view.table));
    case binary: return titled(figure::binary, binaryLines(view.moves, view.position.discs()));
    case map: return paintTitledMap(view.path);
    case temple: return titled(figure::temple, templeLines(view.temple.value(), view.position));
    case splits: return titled(figure::splits, splitLines(view.splits));
    case working: return titled(figure::working, workingLines(view.working));
    case none: break;
    }
    return {};
}

Picture paintTitledMap(std::span<const Position> path) {
    Picture picture = titled(words::figure::map, {std::string(words::keyToMap)});
    std::ranges::move(paintMap(path, {words::allOn(Peg::a), words::allOn(Peg::b), words::allOn(Peg::c)}),
                      std::back_inserter(picture));
    return picture;
}

} // namespace hanoi
