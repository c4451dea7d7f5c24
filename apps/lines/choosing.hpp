#pragma once

#include "app/app.hpp"
#include "lines/dialogue.hpp"

/// The commands that choose or keep a game. Each asks for its argument if that is empty, and an empty answer
/// changes nothing.
namespace hanoi {

/// Fills in the application's sheet for a new game, and leaves it. The wish is "cyclic 4", "pegs 5 8",
/// "challenge 2", a number of discs or a code.
Events startNewGame(Dialogue& dialogue, app::App& app, std::string_view wish);

/// A file, or else a puzzle's code.
std::optional<app::Open> chooseWhatToOpen(Dialogue& dialogue, std::string_view given);

void saveGame(Dialogue& dialogue, std::string_view saved, std::string_view path);

/// Offers the remembered name, and asks until the answer is a name.
void chooseName(Dialogue& dialogue, app::App& app, std::string_view name);

/// What follows the command `language`, if that is what was typed.
std::optional<std::string_view> languageAskedFor(std::string_view typed);

/// Lists the languages and asks, unless one is given. False if none is chosen.
bool chooseLanguage(Dialogue& dialogue, app::App& app, std::string_view given);

} // namespace hanoi
