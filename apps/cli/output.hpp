#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "cli/command.hpp"
#include "cli/frozen_text.hpp"

namespace hanoi::cli {

/// Standard output, buffered. After a failure it drops what it is given.
class Output {
public:
    Output();

    void write(std::string_view text) {
        buffer_ += text;
        if (buffer_.size() >= capacity)
            flush();
    }

    /// The same bytes, but a pipe gets them without a copy.
    void write(const FrozenText& text);

    /// For a long text that is made on the spot, in at most 1 MiB of room. `fill` gives its length.
    void writeInto(std::size_t room, const std::function<std::size_t(std::span<char>)>& fill);

    void flush();

    /// False once nothing more can be written.
    [[nodiscard]] bool open() const { return !error_; }

    /// Writes the rest. A reader that has left early, as `head` does, is no failure.
    Result<ExitCode> finish();

    /// The bytes that the disk has room for, if the output is a file.
    static std::optional<std::uint64_t> room();

    static bool isTerminal();

private:
    static constexpr std::size_t capacity = std::size_t{64} << 10;

    bool widenPipe();

    std::string buffer_;
    std::error_code error_;
    std::optional<bool> widePipe_;
    std::optional<FrozenText> passing_;
};

/// Writes the whole result of a command.
Result<ExitCode> print(std::string_view text);

/// Writes a line to standard error.
void complain(std::string_view sentence);

} // namespace hanoi::cli
