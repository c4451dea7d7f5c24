#pragma once

#include <array>
#include <optional>

#include "core/problem.hpp"
#include "core/random.hpp"
#include "rules/puzzle.hpp"

namespace hanoi {

enum class Level : std::uint8_t { one = 1, two, three };

inline constexpr std::array levels{Level::one, Level::two, Level::three};

constexpr std::size_t numberOf(Level level) {
    return static_cast<std::size_t>(level);
}

/// A puzzle that can be played, and the level if it is a challenge.
class Setup {
public:
    /// The classic tower of three discs.
    Setup() : puzzle_(Puzzle::standard(3)) {}

    static Result<Setup> freePlay(Puzzle puzzle);

    /// A tower on the middle peg, to be taken to either edge without a wasted move.
    static Setup challenge(Level level);

    /// A random start on three pegs, to be gathered on C. It has at least two discs.
    static Setup scrambled(std::size_t discs, Random& random);

    /// The challenge that has this puzzle, or else free play.
    static Result<Setup> challengeOrFreePlay(Puzzle puzzle);

    [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
    [[nodiscard]] std::optional<Level> level() const { return level_; }
    [[nodiscard]] std::optional<std::size_t> moveLimit() const;

    /// Hint and Watch. A teacher may switch them off, and they stay off in other sizes of the game.
    [[nodiscard]] bool offersHelp() const { return offersHelp_; }
    [[nodiscard]] Setup withHelp(bool offered) const;

    /// The same kind of game with one disc more or one fewer, if there is one. A scramble is mixed anew.
    [[nodiscard]] std::optional<Setup> larger() const { return alike(withDiscs(puzzle_.discs() + 1)); }
    [[nodiscard]] std::optional<Setup> smaller() const { return alike(withDiscs(puzzle_.discs() - 1)); }

    /// The same game on another number of pegs. Only a plain tower has one.
    [[nodiscard]] std::optional<Setup> withPegs(std::size_t pegs) const;

    bool operator==(const Setup&) const = default;

private:
    Setup(Puzzle puzzle, std::optional<Level> level) : puzzle_(std::move(puzzle)), level_(level) {}

    [[nodiscard]] std::optional<Setup> withDiscs(std::size_t discs) const;
    [[nodiscard]] std::optional<Setup> alike(const std::optional<Setup>& other) const;

    Puzzle puzzle_;
    std::optional<Level> level_;
    bool offersHelp_ = true;
};

} // namespace hanoi
