#pragma once

#include "host/host.hpp"
#include "host/launch.hpp"
#include "lines/dialogue.hpp"

/// The commands that choose or keep a game. Each asks for its argument if that is empty, and an empty answer
/// changes nothing.
namespace hanoi {

/// "cyclic 4", "pegs 5 8", "challenge 2", a number of discs or a code. `discs` is used if none are named.
Result<Setup> parseNewGame(std::string_view typed, std::size_t discs, Random& random);

/// The saved game or the puzzle of the command line, or else the unfinished game.
Events openFirstGame(const Launch& launch, Host& host);

Handback startNewGame(Dialogue& dialogue, Host& host, std::string_view wish);
Handback openSavedGame(Dialogue& dialogue, Host& host, std::string_view path);
Handback saveGame(Dialogue& dialogue, Host& host, std::string_view path);

void showCode(Dialogue& dialogue, const Puzzle& puzzle);

/// False, and nothing is shown, if the goals are towers, which every board marks.
bool showGoals(Dialogue& dialogue, const Puzzle& puzzle);

/// Offers the name that the host has, and asks until the answer is a name.
Handback chooseName(Dialogue& dialogue, Host& host, std::string_view name);

} // namespace hanoi
