#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "checker/judge/referee.hpp"

namespace hanoi::checker {

/// Remembers which move a line's bytes meant. A long list has few distinct lines, so most are never parsed.
class LineMemory {
public:
    static constexpr std::size_t keyBytes = 120;

    struct Entry {
        std::uint32_t length = 0;
        Referee::Claim claim{}; ///< in a free entry, from A to A, which is never legal
        std::array<char, keyBytes> bytes{};
    };

    /// For lines that count the moves, pass what stands before the count. The count is then passed over.
    explicit LineMemory(std::optional<std::string> beforeCount);

    /// Takes a whole line with the byte that ends it.
    void remember(std::string_view line, Referee::Claim claim);

    /// Plays lines from the start of the text while they are known and the referee takes them.
    /// Removes them, and gives their number.
    std::uint64_t replay(std::string_view& text, char lineEnd, Referee& referee) const;

private:
    std::uint64_t replayToMargin(std::string_view& text, char lineEnd, Referee& referee) const;
    [[nodiscard]] const char* afterCount(const char* line) const;

    std::optional<std::string> beforeCount_;
    std::vector<Entry> entries_;
    std::size_t filled_ = 0;
};

} // namespace hanoi::checker
