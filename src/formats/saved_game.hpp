#pragma once

#include <string>
#include <string_view>

#include "play/saved_game.hpp"

/// A saved game as JSON, for a file or a store. docs/formats.md has the format.
namespace hanoi {

std::string toJson(const SavedGame& saved);

/// Gives only games that Session::restore accepts.
Result<SavedGame> parseSavedGame(std::string_view json);

} // namespace hanoi
