#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/count.hpp"
#include "rules/pieces.hpp"

/// Looking sentences up in the language in use. scripts/extract_words.py collects the literal arguments of
/// tr(), plural() and pluralForm(), and a comment just above them that begins with "Translators:".
namespace hanoi::words {

/// A .po file, as cmake/Languages.cmake writes it.
struct Language {
    /// The table has an entry for each sentence, sorted: a hash of its context and English, `between` before
    /// each of its forms, and `end`. So it holds no English, and is searched as it is.
    static constexpr char end = '\x1e';
    static constexpr char between = '\x1f';

    std::string_view code; ///< "pt"
    std::string_view name; ///< in itself
    std::size_t (*formFor)(std::uint64_t count);
    std::string_view table;
};

/// English, and then one for each file in content/po.
std::span<const Language> languages();

/// English at first. Whatever a language leaves out stays English.
const Language& language();

/// It must outlive every sentence taken from it.
void useLanguage(const Language& chosen);

/// A sentence or a label, which is looked up each time that it is used as a string.
struct Phrase {
    std::string_view context;
    std::string_view english;

    operator std::string_view() const;
    operator std::string() const { return std::string(operator std::string_view()); }
};

constexpr Phrase tr(std::string_view english) {
    return {{}, english};
}

/// The context tells apart what is spelt alike in English.
constexpr Phrase tr(std::string_view context, std::string_view english) {
    return {context, english};
}

/// The form of a sentence that fits the count.
std::string_view pluralForm(std::string_view one, std::string_view many, const Count& count);

/// What takes the place of {name}.
struct Value {
    Value(std::string_view placeholder, std::string_view words) : name(placeholder), text(words) {}
    Value(std::string_view placeholder, Peg peg) : name(placeholder), text{letterOf(peg)} {}
    template <std::integral Number>
        requires(!std::same_as<Number, char>)
    Value(std::string_view placeholder, Number number) : name(placeholder), text(std::to_string(number)) {}

    std::string_view name;
    std::string text;
};

using Values = std::vector<Value>;

/// A placeholder without a value stays as it is, so a slip in a translation does no harm.
std::string fill(std::string_view sentence, const Values& values);

} // namespace hanoi::words
