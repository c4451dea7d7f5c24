#pragma once

#include "checker/line_memory.hpp"
#include "checker/list_finder.hpp"

namespace hanoi::checker {

/// Reads a text whose pattern is known.
class ListReader {
public:
    ListReader(const CheckOptions& options, Pattern pattern, std::uint64_t firstLine,
               TokenCache* cache = nullptr);
    ListReader(const ListReader&) = delete;
    ListReader(ListReader&&) = delete;
    ListReader& operator=(const ListReader&) = delete;
    ListReader& operator=(ListReader&&) = delete;
    ~ListReader() = default;

    void feed(std::string_view text);

    /// Call once, at the end. Null if there were no moves.
    FoundList* finish();

    /// The same for a text that is cut off in a line: what is unread of that line is left out.
    FoundList* breakOff() { return finder_.finish(); }

    [[nodiscard]] const ListFinder& finder() const { return finder_; }
    [[nodiscard]] std::uint64_t lineNumber() const { return lines_.lineNumber(); }

private:
    void take(Line line);
    void remember(std::string_view line, Referee::Claim claim);

    Pattern pattern_;
    TokenCache* cache_;
    ListFinder finder_;
    LineCutter lines_;
    std::string carried_; // the end of a long line's last part
    std::optional<Referee::Claim> lastClaim_;
    std::optional<LineMemory> memory_;
    std::size_t rememberedList_ = 0; // each list settles its own notation
};

} // namespace hanoi::checker
