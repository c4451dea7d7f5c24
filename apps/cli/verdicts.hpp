#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "formats/verdicts.hpp"

namespace hanoi::cli {

/// Where the results, complaints and progress of one `check` go, and the exit status that they add up to.
class Verdicts {
public:
    /// Counts a verdict. Complains of a problem that is none, naming this file and perhaps this line of it.
    Ruling note(Result<Judgement> list, std::string_view file, std::optional<std::uint64_t> line = {});

    void refuse(std::string_view sentence);

    /// Unbuffered, so that a program can wait for each verdict.
    void write(std::string_view text);

    /// False once nothing more can be written.
    [[nodiscard]] bool wanted() const { return output_.open(); }

    [[nodiscard]] Progress& progress() { return progress_; }
    [[nodiscard]] SearchOptions searchOptions();

    Result<ExitCode> finish();

private:
    Output output_;
    Progress progress_;
    bool toTerminal_ = Output::isTerminal();
    ExitCode status_ = ExitCode::done;
};

/// `check --batch FILE`
Result<ExitCode> checkBatch(const std::string& path, const Arguments& arguments);

} // namespace hanoi::cli
