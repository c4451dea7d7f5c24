#pragma once

#include "rules/count.hpp"

namespace hanoi::lesson {

/// An exact rational number, in lowest terms.
class Fraction {
public:
    Fraction(Count top = 0, Count bottom = 1, bool negative = false);

    friend Fraction operator+(const Fraction& left, const Fraction& right);
    friend Fraction operator*(const Fraction& left, const Fraction& right);
    [[nodiscard]] Fraction negated() const { return {top_, bottom_, !negative_}; }
    /// Not of zero.
    [[nodiscard]] Fraction inverted() const { return {bottom_, top_, negative_}; }
    [[nodiscard]] Fraction floor() const;

    [[nodiscard]] bool whole() const { return bottom_ == 1; }
    [[nodiscard]] const Count& top() const { return top_; }
    [[nodiscard]] const Count& bottom() const { return bottom_; }
    [[nodiscard]] bool negative() const { return negative_; }

    /// An order for the keys of a map, not that of size.
    std::strong_ordering operator<=>(const Fraction&) const = default;

private:
    Count top_;
    Count bottom_;
    bool negative_;
};

} // namespace hanoi::lesson
