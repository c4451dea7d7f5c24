#pragma once

#include "formats/saved_game.hpp"

namespace hanoi {

Result<SavedGame> readSavedGame(const std::string& path);

} // namespace hanoi
