#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "native/changes.hpp"
#include "native/files.hpp"

namespace hanoi {

/// Each process appends its changes to a file of its own in the data folder, which takes no lock that another
/// could hold, and no sync. It keeps the file locked to show that it lives.
class ChangeFiles {
public:
    /// The files of processes that have ended, locked until this value goes.
    struct Abandoned {
        Changes changes;
        std::vector<std::pair<std::filesystem::path, File>> files;
        bool othersLive = false;

        void remove() const;
    };

    explicit ChangeFiles(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// What cannot be written now is tried again with the next line.
    Result<void> append(std::string_view line);

    /// Closes this process's file, and removes it if it is empty or its changes are safe elsewhere.
    void close(bool safeElsewhere);

    [[nodiscard]] Changes ofOthers() const;
    [[nodiscard]] Abandoned claimAbandoned() const;

private:
    [[nodiscard]] std::vector<std::filesystem::path> otherPaths() const;
    Result<void> create();

    std::filesystem::path folder_;
    std::filesystem::path path_;
    std::optional<File> file_;
    std::string unwritten_;
};

} // namespace hanoi
