#include "lesson/expression.hpp"

#include <utility>

#include "core/limits.hpp"

namespace hanoi::lesson {

Expression::Expression(const Fraction& number) : top_(number) {
    if (!top_.withinLimits())
        top_ = bottom_ = {};
}

Expression Expression::incomparable() {
    Expression none;
    none.bottom_ = {};
    return none;
}

Expression Expression::quotient(Terms top, Terms bottom) {
    if (bottom.zero() || !top.withinLimits() || !bottom.withinLimits())
        return incomparable();
    Expression value;
    value.top_ = std::move(top);
    value.bottom_ = std::move(bottom);
    return value;
}

Expression Expression::variable() {
    return quotient(Terms(Unknown{}), Fraction(1));
}

Expression Expression::member(char name, const Expression& index) {
    const auto place = index.linear();
    return place ? quotient(Terms(Unknown{name, *place}), Fraction(1)) : incomparable();
}

Expression operator+(const Expression& left, const Expression& right) {
    return Expression::quotient(left.top_ * right.bottom_ + right.top_ * left.bottom_,
                                left.bottom_ * right.bottom_);
}

Expression operator*(const Expression& left, const Expression& right) {
    return Expression::quotient(left.top_ * right.top_, left.bottom_ * right.bottom_);
}

Expression Expression::negated() const {
    return *this * Fraction(1).negated();
}

Expression Expression::inverted() const {
    return quotient(bottom_, top_);
}

Expression Expression::raisedTo(const Expression& exponent) const {
    const auto line = exponent.linear();
    if (!line || !comparable())
        return incomparable();
    const auto& [slope, offset] = *line;
    if (slope.top() != 0 || !offset.whole() || offset.top() > limits::formulaExponent) {
        const auto top = top_.raisedTo(*line);
        const auto bottom = bottom_.raisedTo(*line);
        return top && bottom ? quotient(*top, *bottom) : incomparable();
    }
    Expression power(Fraction(1));
    for (std::size_t left = offset.top().sizeAtMost(limits::formulaExponent); left > 0; --left)
        power = power * *this;
    return offset.negative() ? power.inverted() : power;
}

std::optional<Linear> Expression::linear() const {
    return comparable() ? top_.dividedBy(bottom_) : std::nullopt;
}

std::optional<Count> Expression::count() const {
    const auto line = linear();
    if (!line || line->slope.top() != 0 || !line->offset.whole() || line->offset.negative())
        return std::nullopt;
    return line->offset.top();
}

bool Expression::operator==(const Expression& other) const {
    return comparable() && other.comparable() && top_ * other.bottom_ == other.top_ * bottom_;
}

} // namespace hanoi::lesson
