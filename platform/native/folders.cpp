#include "native/folders.hpp"

#include <algorithm>
#include <filesystem>

#include "native/files.hpp"

namespace hanoi {

namespace {

/// `above` has the folders on the way here, so that a link back to one of them is not followed.
void collectFiles(const std::filesystem::path& folder, std::vector<std::filesystem::path> above,
                  std::vector<Result<std::string>>& files) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (std::ranges::any_of(above,
                            [&](const fs::path& other) { return fs::equivalent(folder, other, error); }))
        return;
    above.push_back(folder);

    std::vector<fs::path> entries;
    for (fs::directory_iterator entry(folder, error); !error && entry != end(entry); entry.increment(error))
        if (!entry->path().filename().native().starts_with('.'))
            entries.push_back(entry->path());
    if (error)
        files.emplace_back(failOn(folder.native(), Fault::cannotRead, error));
    std::ranges::sort(entries);
    for (const fs::path& entry : entries) {
        const fs::file_status status = fs::status(entry, error);
        if (fs::is_directory(status))
            collectFiles(entry, above, files);
        else if (!fs::is_other(status)) // a pipe or a device might never answer
            files.emplace_back(entry.native());
    }
}

} // namespace

std::vector<Result<std::string>> filesIn(const std::string& folder) {
    std::vector<Result<std::string>> files;
    collectFiles(folder, {}, files);
    return files;
}

} // namespace hanoi
