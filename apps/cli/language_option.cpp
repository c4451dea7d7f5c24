#include "cli/language_option.hpp"

#include <algorithm>
#include <cstdlib>

#include "catalogue/languages.hpp"
#include "cli/front_end.hpp"
#include "core/text.hpp"
#include "notation/values.hpp"

namespace hanoi::cli {

namespace {

std::string_view variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

/// The first that is set counts, even if it names a language that is not here.
std::string_view systemLocale() {
    for (const char* name : {"LC_ALL", "LC_MESSAGES"})
        if (!variable(name).empty())
            return variable(name);
    return variable("LANG");
}

bool writesData(const Arguments& arguments) {
    return std::ranges::any_of(arguments.values, [](const auto& given) {
        const auto& [name, value] = given;
        return name == "--json" || name == "--csv" || name == "--batch" || name == "--collect" ||
               (name == "--ui" && text::toLower(text::trim(value)) == "json");
    });
}

} // namespace

Option languageOption() {
    static const auto codes = [] {
        std::vector<std::string_view> all;
        std::ranges::transform(words::languages(), std::back_inserter(all), &words::Language::code);
        return all;
    }();
    return {"--lang", "CODE", words::help::language, codes};
}

Result<void> chooseLanguageFor(const Command& command, const Arguments& arguments) {
    const Option option = languageOption();
    const auto asked = arguments[option];
    if (asked && words::languageNamed(*asked) == nullptr)
        return tl::unexpected(parseChoice(option.name, *asked, option.choices).error());
    if (writesData(arguments))
        return {};
    if (asked)
        words::useLanguage(*words::languageNamed(*asked));
    else if (command.readers == Readers::people)
        followPlayersLanguage(arguments, *playerStore(StorePurpose::look));
    return {};
}

void followPlayersLanguage(const Arguments& arguments, Store& store) {
    if (arguments[languageOption()] || writesData(arguments))
        return;
    // A store that cannot be read is reported by the command that needs it.
    const auto chosen = store.setting(app::Settings::languageKey).value_or(std::nullopt);
    words::useLanguage(words::firstLanguageOf({chosen.value_or(""), variable("LANGUAGE"), systemLocale()}));
}

} // namespace hanoi::cli
