#pragma once

#include <string>
#include <string_view>

#include "words/game.hpp"

/// Saving and opening.
namespace hanoi::words {

namespace caption {

inline constexpr Phrase gameFiles = tr("Saved games (*.json);;All files (*)");
inline constexpr Phrase gameAndListFiles = tr("Saved games and move lists (*)");

} // namespace caption

Message savedAs(std::string_view file);

/// For a file or a code that could not be used.
Message gameStays(const Problem& problem);

inline constexpr Phrase askFileToOpen = tr("Open which file?");
inline constexpr Phrase askFileToSave = tr("Save to which file?");
inline constexpr Phrase notSaved = tr("The file stays as it was.");

std::string askToReplace(std::string_view file);
std::string savedIn(std::string_view file);

} // namespace hanoi::words
