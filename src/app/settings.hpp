#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace hanoi::app {

class Autosave;

enum class ThemeChoice : std::uint8_t { system, light, dark };

/// The same for every front end, and remembered.
struct Settings {
    static constexpr std::size_t usualText = 100;
    static constexpr std::size_t largestText = 200;
    static constexpr std::size_t textStep = 25;
    static constexpr std::string_view languageKey = "language";

    ThemeChoice theme = ThemeChoice::system;
    bool reducedMotion = false;
    std::size_t textPercent = usualText; ///< of the lesson
    bool muted = false;
    std::string language; ///< the code that ChooseLanguage has stored; another may be in use

    static Settings load(Autosave& from);
    /// Leaves alone what has not changed, which another process may have.
    void storeChanges(const Settings& before, Autosave& in) const;

    bool operator==(const Settings&) const = default;
};

} // namespace hanoi::app
