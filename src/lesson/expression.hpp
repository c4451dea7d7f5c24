#pragma once

#include <map>
#include <optional>
#include <vector>

#include "lesson/fraction.hpp"

namespace hanoi::lesson {

/// An expression in one variable, n, multiplied out into terms such as 3 · 2ⁿ · n · H(n − 1). Unlike terms
/// are independent, so two expressions agree for every n and every H just when their terms are the same.
class Expression {
public:
    Expression(const Fraction& number = {});
    static Expression variable();
    /// H(index), where `name` is 'H'.
    static Expression member(char name, const Expression& index);

    friend Expression operator+(Expression left, const Expression& right);
    friend Expression operator*(const Expression& left, const Expression& right);
    [[nodiscard]] Expression negated() const;
    [[nodiscard]] Expression inverted() const;
    [[nodiscard]] Expression raisedTo(const Expression& exponent) const;

    /// False past the limits, and for what has no such terms: 1/0, 1/n, nⁿ. Arithmetic passes it on.
    [[nodiscard]] bool comparable() const { return comparable_; }

    /// Its value, if that is one of 0, 1, 2…
    [[nodiscard]] std::optional<Count> count() const;

    bool operator==(const Expression&) const = default;

private:
    /// slope · n + offset
    struct Linear {
        Fraction slope;
        Fraction offset;
        std::strong_ordering operator<=>(const Linear&) const = default;
    };

    struct Factor {
        char name = 0; ///< of a sequence; zero for n itself
        Linear index;
        std::strong_ordering operator<=>(const Factor&) const = default;
    };

    /// baseⁿ times the factors, which are sorted
    struct Term {
        Fraction base{1};
        std::vector<Factor> factors;
        std::strong_ordering operator<=>(const Term&) const = default;
    };

    static Expression incomparable();
    static Expression of(const Term& term, const Fraction& times);
    void add(const Term& term, const Fraction& times);
    [[nodiscard]] std::optional<Linear> linear() const;
    [[nodiscard]] std::optional<Fraction> constant() const;
    [[nodiscard]] Expression toThe(const Fraction& exponent) const;

    std::map<Term, Fraction> terms_;
    bool comparable_ = true;
};

} // namespace hanoi::lesson
