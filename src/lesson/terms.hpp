#pragma once

#include <map>
#include <optional>
#include <vector>

#include "lesson/fraction.hpp"

namespace hanoi::lesson {

/// slope · n + offset
struct Linear {
    Fraction slope;
    Fraction offset;
    std::strong_ordering operator<=>(const Linear&) const = default;
};

/// n, or a member of a sequence such as H(n − 1)
struct Unknown {
    char name = 0; ///< of the sequence; zero for n itself
    Linear index;
    std::strong_ordering operator<=>(const Unknown&) const = default;
};

/// A sum, multiplied out into terms such as 3 · 2ⁿ · √5 · n · H(n − 1). Unlike terms are independent, so two
/// sums agree for every n and every H just when their terms are the same.
class Terms {
public:
    Terms(const Fraction& number = {});
    explicit Terms(const Unknown& unknown);

    friend Terms operator+(Terms left, const Terms& right);
    friend Terms operator*(const Terms& left, const Terms& right);

    /// Only of a single term without unknowns, and only if the power is such a term too.
    [[nodiscard]] std::optional<Terms> raisedTo(const Linear& exponent) const;

    /// The line that this is `divisor` times, if one term of each tells it. The divisor is not zero.
    [[nodiscard]] std::optional<Linear> dividedBy(const Terms& divisor) const;

    [[nodiscard]] bool zero() const { return times_.empty(); }
    [[nodiscard]] bool withinLimits() const;

    bool operator==(const Terms&) const = default;

private:
    struct Term {
        std::vector<Unknown> unknowns;          ///< sorted
        std::map<std::uint64_t, Linear> primes; ///< their exponents, with offsets from 0 to below 1
        bool alternating = false;               ///< it has (−1)ⁿ
        std::strong_ordering operator<=>(const Term&) const = default;
    };

    /// Whole powers of the primes move from the term into its number.
    void add(Term term, Fraction times);

    std::map<Term, Fraction> times_;
};

} // namespace hanoi::lesson
