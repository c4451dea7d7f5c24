#include "notation/positions.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "notation/values.hpp"

namespace hanoi {

namespace {

using Stacks = std::vector<std::vector<Disc>>;

Result<void> checkSize(std::string_view what, std::size_t size, std::size_t least, std::size_t most) {
    HANOI_CHECK(parseSize(what, std::to_string(size), least, most));
    return {};
}

/// A space after a number stays, so that "2 1" does not become 21.
std::string withoutSpaces(std::string_view written) {
    std::string compact;
    for (const char c : written) {
        if (std::string_view(" \t\r\n").find(c) == std::string_view::npos)
            compact += c;
        else if (!compact.empty() && text::isDigit(compact.back()))
            compact += ' ';
    }
    return compact;
}

Result<Stacks> readStacks(std::string_view written) {
    const std::string compact = withoutSpaces(written);
    if (!compact.starts_with("[[") || !compact.ends_with("]]"))
        return fail(Fault::badStacks, {{"text", written}});
    const std::string lists = text::replaceAll(compact.substr(2, compact.size() - 4), "],[", "\n");

    Stacks stacks;
    for (const std::string_view list : text::split(lists, '\n')) {
        stacks.emplace_back();
        if (list.empty())
            continue;
        if (list.find_first_of("[]") != std::string_view::npos)
            return fail(Fault::badStacks, {{"text", written}});
        for (const std::string_view item : text::split(list, ',')) {
            HANOI_TRY(number, parseSize("a disc", item, 1, limits::discs));
            stacks.back().push_back(discNumbered(number));
        }
    }
    return stacks;
}

Result<WrittenPosition> parseStacks(std::string_view written) {
    HANOI_TRY(stacks, readStacks(written));
    HANOI_CHECK(checkSize("pegs", stacks.size(), limits::fewestPegs, limits::pegs));

    std::vector<Disc> all;
    for (const auto& stack : stacks)
        all.insert(all.end(), stack.begin(), stack.end());
    std::ranges::sort(all);
    for (std::size_t number = 1; number <= all.size(); ++number)
        if (const std::size_t found = numberOf(all[number - 1]); found != number)
            return fail(Fault::discMissingOrRepeated, {{"text", written}, {"disc", std::min(found, number)}});

    Position position = Position::tower(all.size(), Peg::a);
    for (const Peg peg : firstPegs(stacks.size())) {
        const auto& stack = stacks[indexOf(peg)];
        if (const auto low = std::ranges::adjacent_find(stack, std::less()); low != stack.end())
            return fail(Fault::stackOutOfOrder,
                        {{"text", written}, {"larger", numberOf(low[1])}, {"smaller", numberOf(low[0])}});
        for (const Disc disc : stack)
            position.place(disc, peg);
    }
    return WrittenPosition{position, stacks.size()};
}

} // namespace

Result<WrittenPosition> parsePosition(std::string_view written) {
    written = text::trim(written);
    if (written.starts_with('['))
        return parseStacks(written);
    HANOI_CHECK(checkSize("discs", written.size(), 0, limits::discs));
    Position position = Position::tower(written.size(), Peg::a);
    std::size_t number = written.size();
    for (const char letter : written) {
        const auto peg = pegOfLetter(letter);
        if (!peg)
            return fail(Fault::notAPosition, {{"text", written}});
        position.place(discNumbered(number--), *peg);
    }
    return WrittenPosition{position, position.pegsNeeded()};
}

std::optional<Peg> pegOfLetter(char letter) {
    if (!text::isLetter(letter))
        return std::nullopt;
    return pegAt(static_cast<std::size_t>(text::toLower(letter) - 'a'));
}

std::string toText(Peg peg) {
    return {letterOf(peg)};
}

std::string toText(const Position& position) {
    std::string letters;
    for (std::size_t number = position.discs(); number > 0; --number)
        letters += letterOf(position.pegOf(discNumbered(number)));
    return letters;
}

} // namespace hanoi
