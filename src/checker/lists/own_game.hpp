#pragma once

#include "checker/scan/lines.hpp"
#include "checker/scan/phrase.hpp"

namespace hanoi::checker {

/// A game in this product's own words: a log, or a link to a review.
class OwnGame {
public:
    /// Gives whether the line is part of one. Of several games, the last that has moves is kept.
    bool take(const Line& line);

    [[nodiscard]] bool isFound() const { return puzzle_.has_value(); }

    /// Against its own puzzle, unless the options name another.
    [[nodiscard]] Result<Judgement> judge(CheckOptions options, const SearchOptions& search) const;

private:
    bool takeEvent(const Line& line);
    bool takeLink(const Line& line);

    struct Made {
        char from;
        char to;
        std::uint64_t line;
    };

    std::optional<Puzzle> puzzle_;
    std::optional<Puzzle> next_; // started, and not yet moved in
    std::vector<Made> moves_;
    std::string position_;
    std::string letters_; // of a link: half a pair
    bool inLink_ = false;
    std::optional<Problem> problem_;
};

} // namespace hanoi::checker
