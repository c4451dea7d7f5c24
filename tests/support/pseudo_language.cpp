#include "support/pseudo_language.hpp"

#include <algorithm>
#include <array>

#include "catalogue/catalogue.hpp"
#include "core/text.hpp"

// The template is one long literal.
#pragma GCC diagnostic ignored "-Woverlength-strings"

namespace hanoi::test {

namespace {

using namespace std::string_view_literals;
using words::Language;

constexpr std::array templates{
#include "template.inc"
};

/// How much at the start of the text a translator would copy: a placeholder, a formula or an address.
std::size_t copied(std::string_view english) {
    for (const auto& [opening, closing] : {std::pair{"{", '}'}, {"`", '`'}, {"](", ')'}, {"<http", '>'}})
        if (english.starts_with(opening))
            return english.find(closing, 1) + 1;
    return 0;
}

std::string lengthened(std::string_view english) {
    static const auto accented = text::characters("áƀçðéƒĝĥíĵķĺɱñóƥɋŕšţúṽŵẋýž");
    std::string longer;
    while (!english.empty()) {
        const std::size_t kept = copied(english);
        const char letter = text::toLower(english.front());
        if (kept == 0 && text::isLetter(letter))
            longer += text::repeat(accented.at(static_cast<std::size_t>(letter - 'a')),
                                   "aeiou"sv.find(letter) == std::string_view::npos ? 1 : 2);
        else
            longer += english.substr(0, std::max<std::size_t>(kept, 1));
        english.remove_prefix(std::max<std::size_t>(kept, 1));
    }
    return longer;
}

std::string pseudoTable() {
    std::string table;
    for (const std::string_view entry : text::split(templates.front().table, Language::end)) {
        const auto forms = entry.find(Language::between);
        if (forms != std::string_view::npos)
            table.append(entry.substr(0, forms)).append(lengthened(entry.substr(forms))) += Language::end;
    }
    return table;
}

std::set<std::string> plainWords(std::string_view shown) {
    const auto partOfWord = [](char c) { return text::isLetter(c) || c == '{' || c == '}'; };
    std::string spaced(shown);
    std::ranges::replace_if(spaced, [&](char c) { return !partOfWord(c); }, ' ');
    std::set<std::string> found;
    for (const std::string_view word : text::split(spaced, ' '))
        if (word.size() > 1 && word.find_first_not_of("ABCDEF") != std::string_view::npos)
            found.emplace(word);
    return found;
}

} // namespace

PseudoLanguage::PseudoLanguage() {
    static const std::string table = pseudoTable();
    static const Language pseudo{"qps", "Ƥšéúðó", templates.front().formFor, table};
    words::useLanguage(pseudo);
}

PseudoLanguage::~PseudoLanguage() {
    words::useLanguage(words::languages().front());
}

std::set<std::string> untranslated(std::string_view shown, std::string_view allowed) {
    std::set<std::string> found = plainWords(shown);
    for (const std::string& word : plainWords(allowed))
        found.erase(word);
    return found;
}

} // namespace hanoi::test
