#pragma once

#include "checker/scan/scanner.hpp"

namespace hanoi::checker {

/// A game in this product's own words: a log, or a link to a review.
class OwnGame {
public:
    /// Gives whether the line is part of one. Of several games, the last that has moves is kept.
    bool take(const Line& line) { return takeEvent(line) || takeLink(line); }

    [[nodiscard]] bool isFound() const { return puzzle_.has_value(); }

    /// Against its own puzzle, unless the options name another.
    [[nodiscard]] Result<Judgement> judge(CheckOptions options, const SearchOptions& search) const;

private:
    bool takeEvent(const Line& line);
    bool takeLink(const Line& line);

    std::optional<Puzzle> puzzle_;
    std::optional<Puzzle> next_;                       // started, and not yet moved in
    std::vector<std::pair<char, std::uint64_t>> pegs_; // two for each move, with their lines
    std::string position_;
    bool inLink_ = false;
    std::optional<Problem> problem_;
};

} // namespace hanoi::checker
