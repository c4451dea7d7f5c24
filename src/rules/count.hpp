#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace hanoi {

/// An exact number of moves, of any size. Never negative.
class Count {
public:
    Count(std::uint64_t value = 0);
    Count(const Count& other);
    Count(Count&& other) noexcept;
    Count& operator=(const Count& other);
    Count& operator=(Count&& other) noexcept;
    ~Count();

    static Count powerOfTwo(std::size_t exponent);

    /// Reads decimal digits and nothing else.
    static std::optional<Count> parse(std::string_view digits);

    Count& operator+=(const Count& other);
    Count& operator-=(const Count& smaller);
    Count& operator*=(const Count& other);
    Count& operator/=(const Count& other);

    friend Count operator+(Count left, const Count& right) { return std::move(left += right); }
    friend Count operator-(Count left, const Count& right) { return std::move(left -= right); }
    friend Count operator*(Count left, const Count& right) { return std::move(left *= right); }
    friend Count operator/(Count left, const Count& right) { return std::move(left /= right); }

    std::strong_ordering operator<=>(const Count& other) const;
    bool operator==(const Count& other) const { return std::is_eq(*this <=> other); }

    [[nodiscard]] std::string toString() const;
    [[nodiscard]] double toDouble() const;

    /// The value, or `most` if that is smaller.
    [[nodiscard]] std::uint64_t atMost(std::uint64_t most) const;
    [[nodiscard]] std::size_t sizeAtMost(std::size_t most) const {
        return static_cast<std::size_t>(atMost(most));
    }

private:
    struct Digits; // keeps Boost out of this header
    std::unique_ptr<Digits> digits_;
};

} // namespace hanoi
