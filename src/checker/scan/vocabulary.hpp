#pragma once

#include <cstdint>
#include <optional>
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
    comparative,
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
    error, ///< a spreadsheet's "#REF!"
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
    template <class... More>
    [[nodiscard]] bool has(More... any) const {
        return (bits_ & (bitOf(any) | ...)) != 0;
    }
    [[nodiscard]] bool none() const { return bits_ == 0; }
    void add(Sense sense) { bits_ |= bitOf(sense); }
    void add(Senses others) { bits_ |= others.bits_; }

private:
    static constexpr std::uint64_t bitOf(Sense sense) { return std::uint64_t{1} << static_cast<int>(sense); }

    std::uint64_t bits_ = 0;
};

/// These take a word in lower case.
Senses sensesOf(std::string_view word);
/// The place from the left that a word such as "middle" or "third" gives a peg.
std::optional<std::size_t> placeNamed(std::string_view word);
/// From "one" to "ten".
std::optional<std::size_t> numberNamed(std::string_view word);

} // namespace hanoi::checker
