#pragma once

#include "checker/scan/tokens.hpp"

namespace hanoi::checker {

/// The discs that a picture of the board shows on one peg.
struct Pile {
    std::string peg; ///< empty if only its place shows which
    std::vector<std::int64_t> discs;
};

/// The piles, if the text is nothing but a board or one peg of it: "[3, 2] [] [1]", "A: 3 2".
std::vector<Pile> pilesIn(Tokens text);

} // namespace hanoi::checker
