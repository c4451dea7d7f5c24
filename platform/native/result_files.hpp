#pragma once

#include "app/study.hpp"
#include "native/files.hpp"

namespace hanoi {

/// FOLDER/NAME.trials.csv and FOLDER/NAME.moves.csv, locked for as long as this lives.
class ResultFiles final : public app::ResultStore {
public:
    explicit ResultFiles(std::string folder) : folder_(std::move(folder)) {}

    Result<void> claim(const std::string& name) override;
    Result<study::Sheets> read() override;
    Result<void> append(study::Sheet sheet, std::string_view lines) override;

    /// That of the trials, once it is claimed.
    [[nodiscard]] std::string path() const { return files_.empty() ? "" : files_.front().path; }

private:
    struct Open {
        std::string path;
        File file;
        std::size_t whole = 0; ///< the bytes of its whole lines
        bool torn = false;
    };

    std::string folder_;
    std::vector<Open> files_; ///< in the order of study::Sheet
};

} // namespace hanoi
