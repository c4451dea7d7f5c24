#include "native/saved_file.hpp"

#include "core/limits.hpp"
#include "native/files.hpp"

namespace hanoi {

Result<SavedGame> readSavedGame(const std::string& path) {
    return inFile(path, readText(path, limits::documentBytes).and_then(parseSavedGame));
}

} // namespace hanoi
