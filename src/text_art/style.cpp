#include "text_art/style.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "catalogue/catalogue.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace hanoi {

namespace {

constexpr std::string_view asciiFile{
#include "ascii_style.inc"
};
constexpr std::string_view unicodeFile{
#include "unicode_style.inc"
};

std::optional<Pattern> patternOf(std::string_view drawn) {
    const auto characters = text::characters(drawn);
    if (characters.size() != 5)
        return std::nullopt;
    const auto part = [&](std::size_t index) { return std::string(characters[index]); };
    return Pattern{part(0), part(1), part(2), part(3), part(4)};
}

Result<void> readPeg(std::string_view drawn, Style& style) {
    if (text::characters(drawn).size() != 1)
        return fail(Fault::styleBadPeg, {{"text", drawn}});
    style.peg = drawn;
    return {};
}

Result<void> readDisc(std::string_view drawn, Style& style) {
    const auto pattern = patternOf(drawn);
    if (!pattern || pattern->centre != "1")
        return fail(Fault::styleBadDisc, {{"text", drawn}});
    style.disc = *pattern;
    return {};
}

Result<void> readBase(std::string_view drawn, Style& style) {
    const auto pattern = patternOf(drawn);
    if (!pattern)
        return fail(Fault::styleBadBase, {{"text", drawn}});
    style.base = *pattern;
    return {};
}

Result<void> readGoal(std::string_view drawn, Style& style) {
    if (drawn.empty() || text::width(drawn) > limits::goalMarkCharacters)
        return fail(Fault::styleBadGoal, {{"text", drawn}, {"most", limits::goalMarkCharacters}});
    style.goal = drawn;
    return {};
}

struct Part {
    std::string_view name;
    Result<void> (*read)(std::string_view drawn, Style& style);
    bool required = true;
};

constexpr std::array parts{Part{"peg", readPeg}, Part{"disc", readDisc}, Part{"base", readBase},
                           Part{"goal", readGoal, false}};

bool fillsOneColumn(std::string_view character) {
    return text::printable(character) == character && text::width(character) == 1;
}

/// Reads a part's name and its pattern into the style, and adds the name to those seen.
Result<void> readLine(std::string_view line, Style& style, std::vector<std::string_view>& seen) {
    const std::string_view name(line.begin(), std::ranges::find_if_not(line, text::isLetter));
    const std::span known(parts);
    const auto part = std::ranges::find(known, text::toLower(name), &Part::name);
    const std::string_view drawn = text::trim(line.substr(name.size()));
    if (part == known.end() || (!drawn.empty() && drawn.data() == line.data() + name.size()))
        return fail(Fault::styleUnknownPart, {{"text", text::split(line, ' ').front()}});
    if (std::ranges::count(seen, part->name) > 0)
        return fail(Fault::styleRepeatedPart, {{"text", part->name}});
    if (!std::ranges::all_of(text::characters(drawn), fillsOneColumn))
        return fail(Fault::styleBadCharacter);
    seen.push_back(part->name);
    return part->read(drawn, style);
}

Style builtInStyle(std::string_view file) {
    Style style = parseStyle(file).value();
    style.builtIn = true;
    return style;
}

} // namespace

std::string Style::goalMark() const {
    constexpr words::Phrase word = words::tr("under a peg", "goal");
    return builtIn ? text::replaceAll(goal, word.english, word) : goal;
}

Style Style::ascii() {
    return builtInStyle(asciiFile);
}

Style Style::unicode() {
    return builtInStyle(unicodeFile);
}

Result<Style> parseStyle(std::string_view bytes) {
    if (bytes.size() > limits::styleBytes)
        return fail(Fault::fileTooLarge, {{"most", limits::styleBytes}});
    const std::string file = text::plainLineEnds(bytes);
    Style style;
    std::vector<std::string_view> seen;
    std::uint64_t number = 0;
    std::uint64_t lastWritten = 1;
    for (const std::string_view written : text::split(file, '\n')) {
        ++number;
        const std::string_view line = text::trim(written);
        if (line.empty() || line.starts_with('#'))
            continue;
        if (const auto read = readLine(line, style, seen); !read)
            return failAt(number, read.error().fault, read.error().details);
        lastWritten = number;
    }
    for (const Part& part : parts)
        if (part.required && std::ranges::count(seen, part.name) == 0)
            return failAt(lastWritten, Fault::styleMissingPart, {{"text", part.name}});
    return style;
}

} // namespace hanoi
