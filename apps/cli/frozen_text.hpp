#pragma once

#include <span>
#include <string_view>

namespace hanoi::cli {

/// Pages that are never changed once they hold text, and never reused. A pipe may therefore refer to them
/// instead of copying them, even after this object has gone. Heap memory would be overwritten under a slow
/// reader.
class FrozenText {
public:
    /// The text must not be empty.
    explicit FrozenText(std::string_view text);

    /// Room for texts that are written only once: a huge page, which is quicker to get than many small ones.
    FrozenText();

    FrozenText(const FrozenText&) = delete;
    FrozenText(FrozenText&&) = delete;
    FrozenText& operator=(const FrozenText&) = delete;
    FrozenText& operator=(FrozenText&&) = delete;
    ~FrozenText();

    /// What follows the text, and is not yet frozen.
    [[nodiscard]] std::span<char> room() const { return room_; }

    /// Moves on to the text that has been written at the start of the room.
    void freeze(std::size_t bytes);

    /// Lends the pages to a pipe, and returns what was not taken: everything, where that is not possible.
    [[nodiscard]] std::string_view lendTo(int descriptor) const;

private:
    std::span<char> pages_;
    std::span<char> text_;
    std::span<char> room_;
};

} // namespace hanoi::cli
