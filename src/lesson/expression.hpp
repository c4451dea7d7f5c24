#pragma once

#include "lesson/terms.hpp"

namespace hanoi::lesson {

/// An expression in one variable, n, as the quotient of two sums.
class Expression {
public:
    Expression(const Fraction& number = {});
    static Expression variable();
    /// H(index), where `name` is 'H'.
    static Expression member(char name, const Expression& index);

    friend Expression operator+(const Expression& left, const Expression& right);
    friend Expression operator*(const Expression& left, const Expression& right);
    [[nodiscard]] Expression negated() const;
    [[nodiscard]] Expression inverted() const;
    [[nodiscard]] Expression raisedTo(const Expression& exponent) const;

    /// False past the limits, and for what is no such quotient: 1/0, nⁿ, √(n + 1). Arithmetic passes it on.
    [[nodiscard]] bool comparable() const { return !bottom_.zero(); }

    /// Its value, if that is one of 0, 1, 2…
    [[nodiscard]] std::optional<Count> count() const;

    /// Whether both are comparable, and agree for every n and every H at which neither divides by zero.
    bool operator==(const Expression& other) const;

private:
    static Expression incomparable();
    static Expression quotient(Terms top, Terms bottom);
    [[nodiscard]] std::optional<Linear> linear() const;

    Terms top_;
    Terms bottom_{Fraction(1)}; ///< what is not comparable is 0/0
};

} // namespace hanoi::lesson
