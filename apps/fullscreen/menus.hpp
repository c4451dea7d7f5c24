#pragma once

#include "app/view.hpp"
#include "fullscreen/screen.hpp"

namespace hanoi::fullscreen {

/// The key of the item that was chosen, as if it had been pressed in the game.
Key chooseFromMenu(Screen& screen, const app::View& view);

std::optional<app::Command> chooseLanguage(Screen& screen, const app::Buttons& languages);

std::optional<Setup> chooseLevel(Screen& screen);

/// A land, and then one of its stages.
std::optional<app::Command> chooseFromMap(Screen& screen, const app::JourneyView& journey);

enum class NewGameChoice : std::uint8_t { none, proposed, byCode };

/// Sends a command to the application's sheet for a new game, and gives the sheet after it.
using Proposer = std::function<app::NewGameView(const app::Command&)>;

NewGameChoice chooseNewGame(Screen& screen, app::NewGameView sheet, const Proposer& propose);

} // namespace hanoi::fullscreen
