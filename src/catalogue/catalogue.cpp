#include "catalogue/catalogue.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "core/text.hpp"

namespace hanoi::words {

namespace {

using namespace std::string_view_literals;

constexpr std::size_t englishForm(std::uint64_t count) {
    return count == 1 ? 0 : 1;
}

constexpr std::array builtIn{
    Language{"en", englishForm, ""sv},
#include "languages.inc"
};

/// From all that an entry has before its translations, marks included, to those translations.
using Index = std::map<std::string_view, std::vector<std::string_view>>;

struct InUse {
    const Language* language = builtIn.data();
    Index index;
};

InUse& inUse() {
    static InUse state;
    return state;
}

Index indexed(std::string_view table) {
    constexpr std::array<char, 3> openers{Language::fuzzy, Language::context, Language::english};
    Index index;
    for (std::size_t start = 0; start < table.size();) {
        const std::size_t forms = table.find(Language::translation, start);
        if (forms == std::string_view::npos)
            break;
        const std::size_t end =
            std::min(table.find_first_of(openers.data(), forms, openers.size()), table.size());
        index[table.substr(start, forms - start)] =
            text::split(table.substr(forms + 1, end - forms - 1), Language::translation);
        start = end;
    }
    return index;
}

std::string marked(Language::Mark mark, std::string_view field) {
    return field.empty() ? std::string() : static_cast<char>(mark) + std::string(field);
}

std::string_view translated(const std::string& key, std::size_t form, std::string_view otherwise) {
    const Index& index = inUse().index;
    const auto entry = index.find(key);
    const bool found = entry != index.end() && form < entry->second.size() && !entry->second[form].empty();
    return found ? entry->second[form] : otherwise;
}

/// Plural rules tell large numbers apart by their last digits only.
std::uint64_t forPluralRule(const Count& count) {
    constexpr std::uint64_t million = 1'000'000;
    return count < million ? count.atMost(million)
                           : million + (count - count / million * million).atMost(million);
}

} // namespace

std::span<const Language> languages() {
    return builtIn;
}

const Language& language() {
    return *inUse().language;
}

void useLanguage(const Language& chosen) {
    inUse() = {&chosen, indexed(chosen.table)};
}

Phrase::operator std::string_view() const {
    if (inUse().index.empty())
        return english;
    return translated(marked(Language::context, context) + marked(Language::english, english), 0, english);
}

std::string_view pluralForm(std::string_view one, std::string_view many, const Count& count) {
    const std::string_view english = count == 1 ? one : many;
    if (inUse().index.empty())
        return english;
    return translated(marked(Language::english, one) + marked(Language::englishPlural, many),
                      language().formFor(forPluralRule(count)), english);
}

std::string fill(std::string_view sentence, const Values& values) {
    std::string filled;
    for (auto close = sentence.find('}'); close != std::string_view::npos; close = sentence.find('}')) {
        const auto open = sentence.rfind('{', close);
        const auto value =
            open == std::string_view::npos
                ? values.end()
                : std::ranges::find(values, sentence.substr(open + 1, close - open - 1), &Value::name);
        if (value == values.end())
            filled.append(sentence.substr(0, close + 1));
        else
            filled.append(sentence.substr(0, open)).append(value->text);
        sentence.remove_prefix(close + 1);
    }
    return filled.append(sentence);
}

} // namespace hanoi::words
