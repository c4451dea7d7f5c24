#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi::cli {

/// Adds one in place: a move's number may have thousands of digits.
void increment(std::string& digits);

/// Lines that are written again and again, with new numbers before them.
class NumberedText {
public:
    explicit NumberedText(std::string_view lines);

    /// The room that writeAfter needs.
    [[nodiscard]] std::size_t roomAfter(const std::string& number) const;

    /// Numbers the lines after `number`, leaves that at the last, and gives the bytes written.
    std::size_t writeAfter(std::string& number, std::span<char> room) const;

private:
    /// Lines in a row that have one length.
    struct Run {
        std::size_t lines;
        std::size_t length;
    };

    std::string text_;
    std::vector<Run> runs_;
    std::size_t lines_ = 0;
};

} // namespace hanoi::cli
