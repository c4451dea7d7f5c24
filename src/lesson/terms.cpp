#include "lesson/terms.hpp"

#include <algorithm>

#include "core/limits.hpp"

namespace hanoi::lesson {

namespace {

bool isOdd(const Fraction& whole) {
    return whole.top() / 2 * 2 != whole.top();
}

/// Adds `step` to a prime's exponent for each time that it divides the number. False if trial division does
/// not find them all.
bool countPrimes(Count number, const Fraction& step, std::map<std::uint64_t, Linear>& primes) {
    constexpr std::uint64_t lastTried = 1000;
    const auto count = [&](std::uint64_t prime) { primes[prime].offset = primes[prime].offset + step; };
    for (std::uint64_t prime = 2; prime <= lastTried && number > 1; ++prime)
        for (; number / prime * prime == number; number /= prime)
            count(prime);
    if (number > lastTried * lastTried)
        return false;
    if (number > 1)
        count(number.atMost(UINT64_MAX));
    return true;
}

} // namespace

Terms::Terms(const Fraction& number) {
    add({}, number);
}

Terms::Terms(const Unknown& unknown) {
    add({.unknowns = {unknown}}, {1});
}

void Terms::add(Term term, Fraction times) {
    for (auto& [prime, exponent] : term.primes) {
        const Fraction whole = exponent.offset.floor();
        for (std::size_t left = whole.top().sizeAtMost(SIZE_MAX); left > 0; --left)
            times = times * (whole.negative() ? Fraction(1, prime) : Fraction(prime));
        exponent.offset = exponent.offset + whole.negated();
    }
    std::erase_if(term.primes, [](const auto& power) { return power.second == Linear{}; });
    Fraction& sum = times_[term];
    sum = sum + times;
    if (sum.top() == 0)
        times_.erase(term);
}

Terms operator+(Terms left, const Terms& right) {
    for (const auto& [term, times] : right.times_)
        left.add(term, times);
    return left;
}

Terms operator*(const Terms& left, const Terms& right) {
    Terms product;
    for (const auto& [first, firstTimes] : left.times_)
        for (const auto& [second, secondTimes] : right.times_) {
            Terms::Term term = first;
            term.unknowns.insert(term.unknowns.end(), second.unknowns.begin(), second.unknowns.end());
            std::ranges::sort(term.unknowns);
            for (const auto& [prime, more] : second.primes) {
                Linear& exponent = term.primes[prime];
                exponent = {exponent.slope + more.slope, exponent.offset + more.offset};
            }
            term.alternating = first.alternating != second.alternating;
            product.add(std::move(term), firstTimes * secondTimes);
        }
    return product;
}

std::optional<Terms> Terms::raisedTo(const Linear& exponent) const {
    if (times_.size() != 1)
        return std::nullopt;
    Term term = times_.begin()->first;
    const Fraction& times = times_.begin()->second;
    const auto& [slope, offset] = exponent;
    if (!term.unknowns.empty() || term.alternating ||
        (times.negative() && !(slope.whole() && offset.whole())) ||
        !countPrimes(times.top(), {1}, term.primes) ||
        !countPrimes(times.bottom(), Fraction(1).negated(), term.primes))
        return std::nullopt;
    for (auto& [prime, own] : term.primes) {
        if (own.slope.top() != 0 && slope.top() != 0)
            return std::nullopt;
        own = {own.slope * offset + own.offset * slope, own.offset * offset};
        if (own.offset.floor().top() > limits::formulaExponent)
            return std::nullopt;
    }
    term.alternating = times.negative() && isOdd(slope);
    Terms power;
    power.add(std::move(term), {1, 1, times.negative() && isOdd(offset)});
    return power;
}

std::optional<Linear> Terms::dividedBy(const Terms& divisor) const {
    const auto ratioAt = [&](const Terms& unit) {
        const Terms multiple = divisor * unit;
        const auto& [term, times] = *multiple.times_.begin();
        return times_.contains(term) ? times_.at(term) * times.inverted() : Fraction();
    };
    const Terms n(Unknown{});
    const Linear line{ratioAt(n), ratioAt(Fraction(1))};
    return divisor * (n * line.slope + line.offset) == *this ? std::optional(line) : std::nullopt;
}

bool Terms::withinLimits() const {
    const Count largest = Count::powerOfTwo(limits::formulaExponent);
    return times_.size() <= limits::formulaTerms && std::ranges::all_of(times_, [&](const auto& each) {
               const auto& [term, times] = each;
               return term.unknowns.size() + term.primes.size() <= limits::formulaTerms &&
                      std::max(times.top(), times.bottom()) <= largest;
           });
}

} // namespace hanoi::lesson
