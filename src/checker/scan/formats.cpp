#include "checker/scan/formats.hpp"

#include <algorithm>

#include "checker/scan/vocabulary.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace hanoi::checker {

namespace {

bool isBinary(std::string_view text) {
    const auto controls =
        std::ranges::count_if(text, [](char c) { return static_cast<unsigned char>(c) < '\a'; });
    const bool endsInPadding = text.find('\0') + 2 >= text.size();
    return 100 * controls > std::ssize(text) + 200 ||
           (text.find('\0') != std::string_view::npos && !endsInPadding);
}

bool isNestedTooDeep(std::string_view text) {
    std::size_t depth = 0;
    return std::ranges::any_of(text, [&depth](char c) {
        if (c == '[' || c == '{' || c == '(')
            ++depth;
        else if (c != ' ' && c != '\n' && c != '\r' && c != '\t')
            depth = 0;
        return depth > limits::jsonDepth;
    });
}

/// As in "(move d1 d2 peg3)", which a planner may number or time.
bool isPlanStep(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of("0123456789.: "), line.size()));
    return line.starts_with('(') && line.size() > 1 && text::isLetter(line[1]) &&
           line.find(',') == std::string_view::npos && std::ranges::count(line, ' ') >= 2;
}

/// As in "- from: A".
bool isPegKey(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of("- "), line.size()));
    const auto colon = line.find(": ");
    return colon != std::string_view::npos && line.find(':', colon + 1) == std::string_view::npos &&
           meaningOf(text::toLower(line.substr(0, std::min(colon, line.find('_'))))).senses.has(wayWords);
}

} // namespace

std::optional<Problem> refusalOf(std::string_view beginning) {
    if (beginning.starts_with("%PDF-") || beginning.starts_with("{\\rtf"))
        return fail(Fault::listDocument, {{"format", beginning.starts_with('%') ? "PDF" : "RTF"}}).value();
    if (isBinary(beginning))
        return fail(Fault::listBinary).value();
    if (isNestedTooDeep(beginning))
        return fail(Fault::listTooDeep, {{"most", limits::jsonDepth}}).value();
    return std::nullopt;
}

std::optional<Problem> foreignNotationOf(std::string_view beginning) {
    auto lines = text::split(beginning, '\n');
    std::ranges::transform(lines, lines.begin(), text::trim);
    const auto isElement = [](std::string_view line) {
        return line.starts_with('<') && line.ends_with('>') &&
               line.find("answer>") == std::string_view::npos && line.find("think") == std::string_view::npos;
    };
    const auto named = [](const char* format) {
        return fail(Fault::listForeign, {{"format", format}}).value();
    };
    if (beginning.starts_with("<?xml") || std::ranges::count_if(lines, isElement) >= 3)
        return named("XML");
    if (beginning.starts_with("(define") || std::ranges::count_if(lines, isPlanStep) >= 3)
        return named("PDDL");
    if (std::ranges::count_if(lines, isPegKey) >= 2)
        return named("YAML");
    return std::nullopt;
}

} // namespace hanoi::checker
