#include "lesson/fraction.hpp"

#include <utility>

namespace hanoi::lesson {

Fraction::Fraction(Count top, Count bottom, bool negative)
    : top_(std::move(top)), bottom_(std::move(bottom)), negative_(negative && top_ != 0) {
    Count divisor = top_;
    for (Count rest = bottom_; rest != 0;) {
        divisor -= divisor / rest * rest;
        std::swap(divisor, rest);
    }
    top_ /= divisor;
    bottom_ /= divisor;
}

Fraction Fraction::floor() const {
    return {(negative_ ? top_ + bottom_ - 1 : top_) / bottom_, 1, negative_};
}

Fraction operator+(const Fraction& left, const Fraction& right) {
    const Count first = left.top_ * right.bottom_;
    const Count second = right.top_ * left.bottom_;
    const Count bottom = left.bottom_ * right.bottom_;
    if (left.negative_ == right.negative_)
        return {first + second, bottom, left.negative_};
    return first < second ? Fraction(second - first, bottom, right.negative_)
                          : Fraction(first - second, bottom, left.negative_);
}

Fraction operator*(const Fraction& left, const Fraction& right) {
    return {left.top_ * right.top_, left.bottom_ * right.bottom_, left.negative_ != right.negative_};
}

} // namespace hanoi::lesson
