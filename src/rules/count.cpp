#include "rules/count.hpp"

#include <algorithm>
#include <cassert>

#include "core/text.hpp"
#include "integer.hpp"

namespace hanoi {

struct Count::Digits {
    Integer value;
};

Count::Count(std::uint64_t value) : digits_(std::make_unique<Digits>()) {
    digits_->value = value;
}

Count::Count(const Count& other) : digits_(std::make_unique<Digits>(*other.digits_)) {}
Count::Count(Count&& other) noexcept = default;
Count& Count::operator=(Count&& other) noexcept = default;
Count::~Count() = default;

Count& Count::operator=(const Count& other) {
    *this = Count(other);
    return *this;
}

Count Count::powerOfTwo(std::size_t exponent) {
    Count power;
    bit_set(power.digits_->value, static_cast<unsigned>(exponent));
    return power;
}

std::optional<Count> Count::parse(std::string_view digits) {
    if (digits.empty() || !std::ranges::all_of(digits, text::isDigit))
        return std::nullopt;
    // Boost would read a leading zero as octal.
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size() - 1));
    Count count;
    count.digits_->value.assign(std::string(digits));
    return count;
}

Count& Count::operator+=(const Count& other) {
    digits_->value += other.digits_->value;
    return *this;
}

Count& Count::operator-=(const Count& smaller) {
    assert(smaller <= *this);
    digits_->value -= smaller.digits_->value;
    return *this;
}

Count& Count::operator*=(const Count& other) {
    digits_->value *= other.digits_->value;
    return *this;
}

Count& Count::operator/=(const Count& other) {
    digits_->value /= other.digits_->value;
    return *this;
}

std::strong_ordering Count::operator<=>(const Count& other) const {
    return digits_->value.compare(other.digits_->value) <=> 0;
}

std::string Count::toString() const {
    return digits_->value.str();
}

double Count::toDouble() const {
    return digits_->value.convert_to<double>();
}

std::uint64_t Count::atMost(std::uint64_t most) const {
    return digits_->value > most ? most : digits_->value.convert_to<std::uint64_t>();
}

} // namespace hanoi
