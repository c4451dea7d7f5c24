#pragma once

#include "storage/saved_format.hpp"

namespace hanoi {

Result<SavedGame> readSavedGame(const std::string& path);
Result<void> writeSavedGame(const std::string& path, const SavedGame& saved);

} // namespace hanoi
