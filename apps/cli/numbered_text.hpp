#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi::cli {

/// Adds one in place: a move's number may have thousands of digits.
void increment(std::string& digits);

/// Lines that are written again and again, with new numbers before them. They are laid out once, and after
/// that only the last digits of each number are replaced.
class NumberedText {
public:
    explicit NumberedText(std::string_view lines) : lines_(lines) {}

    /// Numbers the lines after `number`, and leaves that at the last. Valid until the next call.
    std::string_view after(std::string& number);

private:
    void layOut(std::string& number);
    bool renumber(std::string& number);

    std::string lines_;
    std::string text_;
    std::vector<std::uint32_t> starts_; // of the lines in the text
    std::string before_;                // the number before the first, when they were laid out
};

} // namespace hanoi::cli
