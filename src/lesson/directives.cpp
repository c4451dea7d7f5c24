#include "lesson/directives.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "catalogue/catalogue.hpp"
#include "catalogue/digits.hpp"
#include "core/text.hpp"
#include "lesson/temple.hpp"
#include "notation/puzzles.hpp"
#include "notation/typed.hpp"
#include "notation/values.hpp"
#include "solver/solver.hpp"

namespace hanoi::lesson {

namespace {

Result<std::string> valueOf(std::string_view call) {
    enum class Value : std::uint8_t {
        moves,
        adjacent,
        positions,
        disc,
        binary,
        minutes,
        hours,
        billionYears
    };
    constexpr std::array<std::string_view, 8> names{"moves",  "adjacent", "positions", "disc",
                                                    "binary", "minutes",  "hours",     "billion-years"};
    const auto parts = text::split(text::trim(call), ' ');
    if (parts.size() == 2 && parts.front() == "peg" && parts.back().size() == 1)
        return pegAnswer(parts.back());
    HANOI_TRY(value, parseEnum<Value>("a value", parts.front(), names));
    HANOI_TRY(number, parseSize(call, parts.size() > 1 ? parts[1] : "", 1, limits::discs));
    HANOI_TRY(pegs, parseSize(call, parts.size() > 2 ? parts[2] : "3", limits::fewestPegs, limits::pegs));
    const auto fewest = [&](RuleSet set) {
        const Puzzle tower = Puzzle::standard(number, Rules(set, pegs));
        return Solver(tower).distance(tower.start()).value().moves;
    };
    switch (value) {
    case Value::moves: return words::groupDigits(fewest(RuleSet::classic).toString());
    case Value::adjacent: return words::groupDigits(fewest(RuleSet::adjacent).toString());
    // Between neighbours only, the way from A to C passes through every position.
    case Value::positions: return words::groupDigits((fewest(RuleSet::adjacent) + 1).toString());
    case Value::disc: return std::to_string(std::countr_zero(number) + 1);
    case Value::binary: return text::binaryDigits(number, static_cast<std::size_t>(std::bit_width(number)));
    case Value::minutes: return std::to_string(std::llround(fewest(RuleSet::classic).toDouble() / 60));
    case Value::hours: return std::to_string(std::llround(fewest(RuleSet::classic).toDouble() / 3600));
    case Value::billionYears: break;
    }
    return std::to_string(std::llround(yearsOf(fewest(RuleSet::classic)).toDouble() / 1e9));
}

/// "moves 10 + 1"
Result<std::string> sumOf(std::string_view terms) {
    Count sum;
    for (const std::string_view term : text::split(terms, '+')) {
        auto count = Count::parse(text::trim(term));
        if (!count) {
            HANOI_TRY(value, valueOf(term));
            count = parseTypedNumber(value);
        }
        sum = sum + count.value();
    }
    return words::groupDigits(sum.toString());
}

std::pair<std::string_view, std::string_view> splitAt(std::string_view line, char separator) {
    const auto at = std::min(line.find(separator), line.size());
    return {text::trim(line.substr(0, at)), text::trim(line.substr(std::min(at + 1, line.size())))};
}

Result<void> applySetting(std::string_view key, std::string_view value, Stage& stage) {
    constexpr std::array<std::string_view, 3> modes{"still", "play", "film"};
    constexpr std::array<std::string_view, 9> companions{"none", "calls",  "terms",  "table",  "binary",
                                                         "map",  "temple", "splits", "working"};
    constexpr std::array<std::string_view, 4> numberKeys{"after", "depth", "rows", "known"};
    if (key == "puzzle")
        return parsePuzzle(value).map([&](const Puzzle& puzzle) { stage.puzzle = puzzle; });
    if (key == "code")
        return code::parseSetting(value).map([&](code::Setting setting) { stage.code = setting; });
    if (key == "mode")
        return parseEnum<Stage::Mode>(key, value, modes).map([&](Stage::Mode mode) { stage.mode = mode; });
    if (key == "show")
        return parseEnum<Companion>(key, value, companions).map([&](Companion shown) {
            stage.companion = shown;
        });
    if (key == "dominoes")
        return parseDominoes(value).map([&](const auto& states) { stage.working.dominoes = states; });
    if (key == "line") {
        stage.working.lines.emplace_back(value);
        return {};
    }
    for (const auto& [name, flag] :
         {std::pair{"block", &stage.block}, {"strict", &stage.strict}, {"golden", &stage.golden}})
        if (key == name) {
            *flag = true;
            return {};
        }
    HANOI_TRY(which, parseChoice("a board's setting", key, numberKeys));
    HANOI_TRY(number, parseSize(key, value, 0, limits::discs));
    *std::array{&stage.after, &stage.depth, &stage.rows, &stage.known}.at(which) = number;
    return {};
}

Result<void> applyReply(std::string_view line, Task& task) {
    if (line.starts_with("+ ") || line.starts_with("- ")) {
        const auto [answer, reply] = splitAt(line.substr(2), '|');
        task.options.push_back({parseProse(answer), parseProse(reply), line.front() == '+'});
        return {};
    }
    constexpr std::array<std::string_view, 6> keys{"low", "high", "slip", "done", "other", "unfinished"};
    const auto [key, reply] = splitAt(line, ':');
    HANOI_TRY(which, parseChoice("a task's reply", key, keys));
    *std::array{&task.low, &task.high, &task.slip, &task.done, &task.other, &task.unfinished}.at(which) =
        parseProse(reply);
    return {};
}

} // namespace

std::string pegAnswer(std::string_view letter) {
    return words::fill(words::tr("Peg {peg}"), {{"peg", letter}});
}

Result<std::string> withValues(std::string_view markdown) {
    std::string filled;
    for (auto open = markdown.find("{{"); open != std::string_view::npos; open = markdown.find("{{")) {
        const auto close = std::min(markdown.find("}}", open), markdown.size());
        const std::string_view call = markdown.substr(open + 2, close - open - 2);
        HANOI_TRY(value, call.find('+') == std::string_view::npos ? valueOf(call) : sumOf(call));
        filled.append(markdown.substr(0, open)).append(value);
        markdown.remove_prefix(std::min(close + 2, markdown.size()));
    }
    return filled.append(markdown);
}

Result<void> applyDirective(std::string_view name, std::string_view block, Step& step) {
    // An indented line goes on with the one before.
    const std::string unfolded = text::replaceAll(std::string(text::trim(block)), "\n  ", " ");
    const auto lines = text::split(unfolded, '\n');
    if (name == "board") {
        Stage& stage = step.stage.emplace(Stage{});
        for (const std::string_view line : lines) {
            const auto [key, value] = splitAt(line, ':');
            HANOI_CHECK(applySetting(key, value, stage));
        }
        return {};
    }
    constexpr std::array<std::string_view, 8> kinds{"solve",  "watch", "run",   "choice",
                                                    "number", "date",  "split", "formula"};
    HANOI_TRY(kind, parseEnum<Task::Kind>("a directive", name, kinds));
    Task& task = step.tasks.emplace_back(Task{kind, parseProse(lines.front())});
    for (const std::string_view line : std::span(lines).subspan(1)) {
        HANOI_CHECK(applyReply(line, task));
    }
    return {};
}

} // namespace hanoi::lesson
