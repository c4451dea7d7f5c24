#include "notation/typed.hpp"

#include "core/limits.hpp"
#include "core/text.hpp"
#include "notation/positions.hpp"

namespace hanoi {

std::optional<Count> parseTypedNumber(std::string_view typed) {
    std::string digits;
    for (const std::string_view group : text::split(text::trim(typed), ' ')) {
        if (!digits.empty() && group.size() != 3)
            return std::nullopt;
        digits += group;
    }
    return Count::parse(text::replaceAll(digits, ",", ""));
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
