#include "app/settings.hpp"

#include <array>

#include "app/autosave.hpp"
#include "notation/values.hpp"

namespace hanoi::app {

namespace {

constexpr std::string_view themeKey = "theme";
constexpr std::string_view motionKey = "motion";
constexpr std::string_view textKey = "lesson-text";
constexpr std::string_view soundKey = "sound";
/// In the order of ThemeChoice.
constexpr std::array<std::string_view, 3> themeNames{"system", "light", "dark"};

} // namespace

Settings Settings::load(Autosave& from) {
    const auto stored = [&from](std::string_view key) { return from.setting(key).value_or(""); };
    return {.theme =
                parseEnum<ThemeChoice>(themeKey, stored(themeKey), themeNames).value_or(ThemeChoice::system),
            .reducedMotion = stored(motionKey) == "reduced",
            .textPercent = static_cast<std::size_t>(
                parseNumber(textKey, stored(textKey), usualText, largestText).value_or(usualText)),
            .muted = stored(soundKey) == "off",
            .language = stored(languageKey)};
}

void Settings::storeChanges(const Settings& before, Autosave& in) const {
    if (theme != before.theme)
        in.remember(themeKey, themeNames.at(static_cast<std::size_t>(theme)));
    if (reducedMotion != before.reducedMotion)
        in.remember(motionKey, reducedMotion ? "reduced" : "full");
    if (textPercent != before.textPercent)
        in.remember(textKey, std::to_string(textPercent));
    if (muted != before.muted)
        in.remember(soundKey, muted ? "off" : "on");
}

} // namespace hanoi::app
