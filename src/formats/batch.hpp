#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "checker/judgement.hpp"

/// The JSON Lines that `check --batch` reads. docs/formats.md has the format.
namespace hanoi {

/// One answer to judge.
struct BatchTask {
    std::optional<Puzzle> puzzle;
    std::optional<std::string> pegNames; ///< as --peg-names takes them
    std::string answer;
};

struct BatchEntry {
    std::uint64_t line = 0;
    std::optional<std::string> id; ///< as JSON text; also of a bad line, if it came before the damage
    Result<BatchTask> task;
};

/// Cuts a stream into entries, and holds one line of it at a time. Blank lines are passed over.
class BatchReader {
public:
    explicit BatchReader(std::function<void(BatchEntry)> onEntry) : onEntry_(std::move(onEntry)) {}

    /// Takes the next bytes of UTF-8, cut anywhere. Pass none at the end of the stream.
    void feed(std::string_view bytes);

private:
    void append(std::string_view text);
    void endLine();

    std::function<void(BatchEntry)> onEntry_;
    std::string line_;
    std::uint64_t lineNumber_ = 1;
    bool skipping_ = false; ///< the rest of a line that was too long
};

} // namespace hanoi
