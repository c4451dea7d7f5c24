#include "lesson/expression.hpp"

#include <algorithm>

#include "core/limits.hpp"

namespace hanoi::lesson {

namespace {

bool withinLimits(const Fraction& number) {
    return std::max(number.top(), number.bottom()) <= Count::powerOfTwo(limits::formulaExponent);
}

} // namespace

Expression::Expression(const Fraction& number) {
    add({}, number);
}

Expression Expression::incomparable() {
    Expression none;
    none.comparable_ = false;
    return none;
}

Expression Expression::of(const Term& term, const Fraction& times) {
    Expression single;
    single.add(term, times);
    return single;
}

Expression Expression::variable() {
    return of({.factors = {Factor{}}}, {1});
}

Expression Expression::member(char name, const Expression& index) {
    const auto place = index.linear();
    return place ? of({.factors = {Factor{name, *place}}}, {1}) : incomparable();
}

void Expression::add(const Term& term, const Fraction& times) {
    if (!comparable_)
        return;
    const Fraction sum = terms_[term] + times;
    terms_[term] = sum;
    if (sum.top() == 0)
        terms_.erase(term);
    if (!withinLimits(sum) || !withinLimits(term.base) ||
        std::max(terms_.size(), term.factors.size()) > limits::formulaTerms) {
        terms_.clear();
        comparable_ = false;
    }
}

Expression operator+(Expression left, const Expression& right) {
    for (const auto& [term, times] : right.terms_)
        left.add(term, times);
    return right.comparable_ ? left : right;
}

Expression operator*(const Expression& left, const Expression& right) {
    if (!left.comparable_ || !right.comparable_)
        return Expression::incomparable();
    Expression product;
    for (const auto& [first, firstTimes] : left.terms_)
        for (const auto& [second, secondTimes] : right.terms_) {
            Expression::Term term{first.base * second.base, first.factors};
            term.factors.insert(term.factors.end(), second.factors.begin(), second.factors.end());
            std::ranges::sort(term.factors);
            product.add(term, firstTimes * secondTimes);
        }
    return product;
}

Expression Expression::negated() const {
    return *this * Fraction(1).negated();
}

Expression Expression::inverted() const {
    if (terms_.size() != 1 || !terms_.begin()->first.factors.empty())
        return incomparable();
    return of({.base = terms_.begin()->first.base.inverted()}, terms_.begin()->second.inverted());
}

Expression Expression::toThe(const Fraction& exponent) const {
    if (!comparable_ || exponent.bottom() != 1 || exponent.top() > limits::formulaExponent)
        return incomparable();
    Expression power(Fraction(1));
    for (std::size_t left = exponent.top().sizeAtMost(limits::formulaExponent); left > 0; --left)
        power = power * *this;
    return exponent.negative() ? power.inverted() : power;
}

Expression Expression::raisedTo(const Expression& exponent) const {
    const auto line = exponent.linear();
    const auto base = line ? toThe(line->slope).constant() : std::nullopt;
    if (!base || base->top() == 0)
        return incomparable();
    return of({.base = *base}, {1}) * toThe(line->offset);
}

std::optional<Expression::Linear> Expression::linear() const {
    Linear line;
    for (const auto& [term, times] : terms_) {
        if (term != Term{} && term != Term{.factors = {Factor{}}})
            return std::nullopt;
        (term.factors.empty() ? line.offset : line.slope) = times;
    }
    return comparable_ ? std::optional(line) : std::nullopt;
}

std::optional<Fraction> Expression::constant() const {
    const auto line = linear();
    return line && line->slope.top() == 0 ? std::optional(line->offset) : std::nullopt;
}

std::optional<Count> Expression::count() const {
    const auto value = constant();
    return value && value->bottom() == 1 && !value->negative() ? std::optional(value->top()) : std::nullopt;
}

} // namespace hanoi::lesson
