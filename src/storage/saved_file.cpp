#include "storage/saved_file.hpp"

#include "core/limits.hpp"
#include "storage/files.hpp"

namespace hanoi {

Result<SavedGame> readSavedGame(const std::string& path) {
    return inFile(path, readText(path, limits::documentBytes).and_then(parseSavedGame));
}

Result<void> writeSavedGame(const std::string& path, const SavedGame& saved) {
    return replaceFile(path, toJson(saved) + '\n');
}

} // namespace hanoi
