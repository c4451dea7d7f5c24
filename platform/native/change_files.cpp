#include "native/change_files.hpp"

#include <algorithm>
#include <limits>
#include <random>

namespace hanoi {

namespace {

constexpr std::string_view changesExtension = ".changes";

Result<Changes> changesIn(File& file) {
    std::string lines;
    HANOI_CHECK(file.readPast(std::numeric_limits<std::size_t>::max(), lines));
    return Changes::parse(lines);
}

} // namespace

void ChangeFiles::Abandoned::remove() const {
    std::error_code ignored; // to take a file in twice does no harm
    for (const auto& [path, file] : files)
        std::filesystem::remove(path, ignored);
}

Result<void> ChangeFiles::append(std::string_view line) {
    unwritten_ += line;
    auto written = file_ ? Result<void>() : create();
    if (written)
        written = file_->drain(unwritten_);
    if (!written)
        return tl::unexpected(Problem{Fault::cannotSave, written.error().details, folder_});
    return {};
}

void ChangeFiles::close(bool safeElsewhere) {
    std::error_code ignored;
    if (file_ && (safeElsewhere || std::filesystem::file_size(path_, ignored) == 0))
        std::filesystem::remove(path_, ignored);
    file_.reset();
}

Changes ChangeFiles::ofOthers() const {
    Changes all;
    for (const auto& path : otherPaths())
        if (auto file = File::openToRead(path))
            all.merge(changesIn(*file).value_or(Changes()));
    return all;
}

ChangeFiles::Abandoned ChangeFiles::claimAbandoned() const {
    Abandoned abandoned;
    for (const auto& path : otherPaths()) {
        auto file = File::openToLock(path);
        std::error_code error;
        if (!file || !file->tryLock()) {
            abandoned.othersLive = true;
        } else if (const auto changes = changesIn(*file); changes && std::filesystem::exists(path, error)) {
            abandoned.changes.merge(*changes);
            abandoned.files.emplace_back(path, std::move(*file));
        }
    }
    return abandoned;
}

/// Oldest first. An empty file is left out, because its process may be about to lock it.
std::vector<std::filesystem::path> ChangeFiles::otherPaths() const {
    std::vector<std::filesystem::path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_, error), end; entry != end; entry.increment(error))
        if (entry->path().extension() == changesExtension && entry->path() != path_ &&
            entry->is_regular_file(error) && entry->file_size(error) > 0)
            paths.push_back(entry->path());
    std::ranges::sort(paths);
    return paths;
}

Result<void> ChangeFiles::create() {
    HANOI_CHECK(makePrivateFolder(folder_));
    const auto time = std::chrono::system_clock::now().time_since_epoch().count();
    path_ = folder_ / (std::to_string(time) + '-' + std::to_string(std::random_device()()));
    path_ += changesExtension;
    HANOI_TRY(file, File::openToAppend(path_));
    // Where the file system has no locks, no other process can claim the file either.
    file.tryLock();
    file_ = std::move(file);
    return {};
}

} // namespace hanoi
