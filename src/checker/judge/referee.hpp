#pragma once

#include "checker/judge/trail.hpp"
#include "checker/judgement.hpp"
#include "rules/stacks.hpp"

namespace hanoi::checker {

/// Replays moves, and works out from them what the options leave open about the puzzle.
class Referee {
public:
    /// A list may name no disc (Stacks::anyDisc), or a disc or peg that does not exist.
    using Claim = DiscMove;

    /// `firstPeg` has the tower unless the outline says otherwise. `rules` has every peg that may turn up.
    /// Where the outline gives no size, there are at least `statedDiscs`.
    Referee(const PuzzleOutline& outline, const Rules& rules, Peg firstPeg, std::size_t statedDiscs);

    /// Gives false, and changes nothing, for the first illegal move. Pass that one to refuse.
    [[gnu::always_inline]] bool play(const Claim& claim) {
        if (!hasMistake())
            return playIfLegal(claim);
        count(claim);
        return true;
    }

    /// Only before a mistake.
    [[gnu::always_inline]] bool playIfLegal(const Claim& claim) {
        const Disc disc = stacks_.tryMove(claim.move, claim.disc);
        // One test for no disc and for a new largest.
        if (numberOf(disc) - 1 >= numberOf(largest_)) [[unlikely]] {
            if (disc == Stacks::anyDisc)
                return false;
            largest_ = disc;
        }
        if (trail_.add({disc, claim.move})) [[unlikely]]
            endStretch();
        return true;
    }

    void refuse(Claim claim, Quote where);
    [[nodiscard]] bool hasMistake() const { return mistake_.has_value(); }

    [[nodiscard]] std::uint64_t moves() const { return trail_.moves() + movesFromMistake_; }

    /// Leaves the reading for the caller to fill in.
    [[nodiscard]] Result<Judgement> judge(std::size_t pegs, const CheckOptions& options,
                                          const SearchOptions& search) const;

private:
    void count(Claim claim);
    void endStretch();
    [[nodiscard]] std::size_t discs() const { return outline_.discs.value_or(numberOf(largest_)); }
    [[nodiscard]] Puzzle puzzle(std::size_t pegs) const;

    const PuzzleOutline& outline_;
    Place start_;
    Stacks stacks_;
    Trail trail_;
    Disc largest_;
    std::optional<std::pair<Claim, Quote>> mistake_;
    std::vector<Claim> fromMistake_; // up to limits::reviewedMoves
    std::uint64_t movesFromMistake_ = 0;
    std::int64_t offStartPeg_ = 0; // counted from the mistake on
};

} // namespace hanoi::checker
