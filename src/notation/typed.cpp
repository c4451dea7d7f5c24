#include "notation/typed.hpp"

#include "core/limits.hpp"
#include "core/text.hpp"
#include "notation/positions.hpp"
#include <algorithm>

namespace hanoi {

std::optional<Count> parseTypedNumber(std::string_view typed) {
    const std::string plain = text::folded(text::trim(typed));
    const auto first = plain.find_first_of(",. '");
    if (first == std::string::npos)
        return Count::parse(plain);
    const auto groups = text::split(plain, plain[first]);
    const bool inThousands =
        first >= 1 && first <= 3 && plain.front() != '0' &&
        std::all_of(groups.begin() + 1, groups.end(), [](auto group) { return group.size() == 3; });
    return inThousands ? Count::parse(text::replaceAll(plain, plain.substr(first, 1), "")) : std::nullopt;
}

std::optional<Peg> pegOfKey(char key) {
    if (key >= '1' && key <= '9')
        return pegAt(static_cast<std::size_t>(key - '1'));
    return pegOfLetter(key);
}

std::string_view takeWord(std::string_view& typed) {
    const std::string_view word = typed.substr(0, typed.find(' '));
    typed = text::trim(typed.substr(word.size()));
    return word;
}

Result<std::string> parseName(std::string_view typed) {
    const std::string safe = text::printable(typed);
    const std::string_view name = text::trim(safe);
    if (name.size() > limits::typedLineBytes || text::characters(name).size() > limits::nameCharacters)
        return fail(Fault::nameTooLong, {{"most", limits::nameCharacters}});
    return std::string(name);
}

} // namespace hanoi
