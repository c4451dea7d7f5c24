#pragma once

#include "checker/scan/phrase.hpp"

namespace hanoi::checker {

/// Which peg each name in a list stands for.
class PegNaming {
public:
    /// Decides by the options and by the names in the first rows, never by the moves being legal.
    static Result<PegNaming> of(const CheckOptions& options, std::span<const Row> rows);

    /// Stacks::noPeg for a name that no peg has. Where the options leave it open, this adds pegs.
    Peg pegNamed(const std::string& name);

    [[nodiscard]] std::size_t pegs() const { return pegs_; }

    /// The number of pegs that there may yet turn out to be.
    [[nodiscard]] std::size_t mostPegs() const { return mostPegs_; }

    [[nodiscard]] PegNames names() const;

private:
    PegNaming() = default;

    PegNames shown_;
    std::vector<std::string> folded_;
    std::size_t pegs_ = 0;
    std::size_t mostPegs_ = 0;
};

} // namespace hanoi::checker
