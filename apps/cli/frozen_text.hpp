#pragma once

#include <string_view>

namespace hanoi::cli {

/// Text in pages of its own, which are never changed or reused. A pipe may therefore refer to them instead
/// of copying them, even after this object has gone. Heap memory would be overwritten under a slow reader.
class FrozenText {
public:
    /// The text must not be empty.
    explicit FrozenText(std::string_view text);
    FrozenText(const FrozenText&) = delete;
    FrozenText(FrozenText&&) = delete;
    FrozenText& operator=(const FrozenText&) = delete;
    FrozenText& operator=(FrozenText&&) = delete;
    ~FrozenText();

    [[nodiscard]] std::string_view view() const { return {start(), size_}; }

    /// Lends the pages to a pipe, and returns what was not taken: everything, where that is not possible.
    [[nodiscard]] std::string_view lendTo(int descriptor) const;

private:
    /// Readers' buffers begin near the start of a page, and Zen 3 processors copy several times slower to
    /// a place in a page that is just past that of the source.
    static constexpr std::size_t indent = 2048;

    [[nodiscard]] char* start() const { return static_cast<char*>(pages_) + indent; }

    void* pages_;
    std::size_t size_;
};

} // namespace hanoi::cli
