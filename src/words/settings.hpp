#pragma once

#include "catalogue/catalogue.hpp"

/// How the program looks and sounds.
namespace hanoi::words::caption {

inline constexpr Phrase systemTheme = tr("Follow the system");
inline constexpr Phrase lightTheme = tr("theme", "Light");
inline constexpr Phrase darkTheme = tr("theme", "Dark");
inline constexpr Phrase reducedMotion = tr("Reduce motion");
inline constexpr Phrase mute = tr("Turn the sound off");
inline constexpr Phrase unmute = tr("Turn the sound on");
inline constexpr Phrase soundIsOff = tr("The sound is off.");
inline constexpr Phrase soundIsOn = tr("The sound is on.");
inline constexpr Phrase fullScreen = tr("Full screen");
inline constexpr Phrase largerText = tr("Larger text");
inline constexpr Phrase smallerText = tr("Smaller text");
inline constexpr Phrase usualText = tr("Usual text size");
inline constexpr Phrase language = tr("Language");

} // namespace hanoi::words::caption

namespace hanoi::words {

inline constexpr std::string_view languageCommand = "language";
inline constexpr Phrase languagePurpose = tr("Choose the language");
// Translators: The codes are those of the languages, such as en and de.
inline constexpr Phrase askLanguage = tr("Which language? Type its code.");

std::string languageChosen();

} // namespace hanoi::words
