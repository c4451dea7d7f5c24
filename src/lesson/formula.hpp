#pragma once

#include <optional>
#include <string_view>

#include "lesson/expression.hpp"

namespace hanoi::lesson {

/// An expression, and how it was written.
struct Formula {
    Expression value;
    char variable = 0; ///< 'n' or 'k', if it has one
    char sequence = 0; ///< 'H' or 'T', if it has one
    /// Both leave out exponents and indices: 2(2^(k+1) - 1) + 1 has three summands and one bracketed sum.
    std::size_t summands = 1;
    std::size_t bracketedSums = 0;
};

/// Reads what people type: 2^n, 2**n, 2ⁿ, 2 × 7, 0.5, sqrt(4), 2(k + 1), H(k), H_k, Hₖ. Of an equation, it
/// reads the last side. Nothing if it is no formula, or longer than limits::formulaBytes.
std::optional<Formula> readFormula(std::string_view typed);

} // namespace hanoi::lesson
