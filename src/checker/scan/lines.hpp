#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi::checker {

struct Line {
    std::uint64_t number = 0;
    std::string text;    ///< without colour codes
    bool goesOn = false; ///< it is a part of a long line, and not the last
};

/// Cuts text into lines of a bounded length. A short bracket that has a line for each of its values, as
/// indented JSON does, becomes one line.
class LineCutter {
public:
    using Sink = std::function<void(Line)>;

    LineCutter(std::uint64_t firstLine, Sink sink) : number_(firstLine), sink_(std::move(sink)) {}

    /// Takes text up to the first line end, or all of it.
    void takeLine(std::string_view& text);

    /// Takes text up to a closing bracket, as one part of a long line. Falls back on takeLine.
    void takePart(std::string_view& text, char bracket);

    void finish();

    /// Whether the next byte starts a line or a part, and everything before it has been passed on.
    [[nodiscard]] bool holdsNothing() const { return partial_.empty() && !afterReturn_ && bracket_.empty(); }
    [[nodiscard]] bool isInLine() const { return !partial_.empty() || inLongLine_; }
    [[nodiscard]] bool isInLongLine() const { return inLongLine_; }

    void countLines(std::uint64_t lines) { number_ += lines; }
    [[nodiscard]] std::uint64_t lineNumber() const { return number_; }

private:
    void pass(std::string_view text, bool goesOn);
    void releaseBracket();

    std::uint64_t number_;
    Sink sink_;
    std::string partial_;
    std::vector<Line> bracket_;
    bool inLongLine_ = false;
    bool afterReturn_ = false;
};

} // namespace hanoi::checker
