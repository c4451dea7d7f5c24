#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>

namespace hanoi::checker {

/// What the reader knows a word to say. A list in a language that is missing here is read by its shape.
enum class Sense : std::uint8_t {
    // Of the value next to it
    step,
    disc,
    from,
    to,
    at,
    via,
    peg,
    figure,  ///< "depth": no part of the move
    filler,  ///< "number", between a noun and its value
    counter, ///< "号", between a value and its noun
    cardinal,
    fromAfter,
    toAfter,
    // Of a peg
    side,
    ordinal,
    source,
    spare,
    target,
    empty,
    // Of a disc
    small,
    medium,
    large,
    superlative,
    relative, ///< "next", beside a size
    discs,
    pile,
    // Of a sentence
    order,  ///< "move"
    motion, ///< "goes"
    denial,
    task,
    outcome,
    hedge, ///< "up to": a number of discs that is not the list's
    code,
    error,
    // Of the moves that follow
    example,
    goingOn,
    retraction,
    correction,
    announcement,
    review,
    head,
    tail,
    elision,
};

class Senses {
public:
    constexpr Senses(std::same_as<Sense> auto... senses)
        : bits_((0U | ... | (1ULL << static_cast<int>(senses)))) {}

    [[nodiscard]] bool has(auto... any) const { return (bits_ & (Senses(any).bits_ | ...)) != 0; }
    [[nodiscard]] bool none() const { return bits_ == 0; }
    void add(Senses others) { bits_ |= others.bits_; }

private:
    std::uint64_t bits_;
};

inline constexpr Senses sizeWords{Sense::small, Sense::medium, Sense::large};
inline constexpr Senses roleWords{Sense::source, Sense::spare, Sense::target};
inline constexpr Senses wayWords{Sense::from, Sense::to};

struct Meaning {
    Senses senses;
    std::size_t number = 0; ///< 2 for "two", "second" and "middle"
};

/// Takes a word in lower case.
Meaning meaningOf(std::string_view word);

} // namespace hanoi::checker
