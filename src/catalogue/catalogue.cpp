#include "catalogue/catalogue.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <map>
#include <utility>

#include <boost/uuid/name_generator_sha1.hpp>

#include "catalogue/languages.hpp"
#include "core/text.hpp"

namespace hanoi::words {

namespace {

using namespace std::string_view_literals;

constexpr std::size_t englishForm(std::uint64_t count) {
    return count == 1 ? 0 : 1;
}

// Translators: The name of your language, in your language. It stands in the menu of languages.
constexpr Phrase ownName = tr("this language's own name", "English");

constinit std::array builtIn{
    Language{"en", ownName.english, englishForm, ""sv},
#include "languages.inc"
};

constinit std::atomic<const Language*> inUse = builtIn.data();
constinit thread_local std::size_t wantingEnglish = 0;

/// The last twelve digits of a UUID, because CMake can make one too.
std::string hashOf(const Phrase& phrase) {
    const boost::uuids::name_generator_sha1 named({});
    const std::string key = std::string(phrase.context) + Language::between + std::string(phrase.english);
    const boost::uuids::uuid uuid = named(key);
    std::string digits;
    for (const std::size_t byte : std::span(uuid.end() - 6, 6))
        digits += {"0123456789abcdef"sv[byte / 16], "0123456789abcdef"sv[byte % 16]};
    return digits;
}

/// A binary search. Empty if there is no such entry.
std::string_view entryFor(std::string_view hash, std::string_view table) {
    while (!table.empty()) {
        const std::size_t start = table.substr(0, table.size() / 2).rfind(Language::end) + 1;
        const std::string_view entry = table.substr(start, table.find(Language::end, start) - start);
        if (entry.starts_with(hash))
            return entry;
        table = entry < hash ? table.substr(std::min(start + entry.size() + 1, table.size()))
                             : table.substr(0, start);
    }
    return {};
}

std::string_view translated(const Language& into, const Phrase& phrase, std::size_t form,
                            std::string_view otherwise) {
    const auto fields = text::split(entryFor(hashOf(phrase), into.table), Language::between);
    return form + 1 < fields.size() && !fields[form + 1].empty() ? fields[form + 1] : otherwise;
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
    return wantingEnglish > 0 ? builtIn.front() : *inUse.load();
}

void useLanguage(const Language& chosen) {
    inUse = &chosen;
}

const Language* languageNamed(std::string_view written) {
    const std::string wanted = text::toLower(text::replaceAll(std::string(text::trim(written)), "-", "_"));
    const std::string locale = wanted.substr(0, wanted.find_first_of(".@"));
    for (const std::string& code : {locale, locale.substr(0, locale.find('_'))})
        for (const Language& each : builtIn)
            if (text::toLower(each.code) == code || text::toLower(each.name) == wanted)
                return &each;
    return nullptr;
}

const Language& firstLanguageOf(std::initializer_list<std::string_view> wishes) {
    for (const std::string_view list : wishes)
        for (const std::string_view wish : text::split(list, ':'))
            if (const Language* named = languageNamed(wish))
                return *named;
    return builtIn.front();
}

void supplyTable(const Language& language, std::string table) {
    static std::map<const Language*, std::string> supplied;
    for (Language& each : builtIn)
        if (&each == &language && each.table.empty())
            each.table = supplied[&each] = std::exchange(table, {});
}

InEnglish::InEnglish() {
    ++wantingEnglish;
}

InEnglish::~InEnglish() {
    --wantingEnglish;
}

Phrase::operator std::string_view() const {
    const Language& into = language();
    return into.table.empty() ? english : translated(into, *this, 0, english);
}

std::string_view pluralForm(std::string_view one, std::string_view many, const Count& count) {
    const std::string_view english = count == 1 ? one : many;
    const Language& into = language();
    return into.table.empty() ? english
                              : translated(into, {{}, one}, into.formFor(forPluralRule(count)), english);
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
