#pragma once

#include "checker/scan/phrase.hpp"

namespace hanoi::checker {

/// Which of the values of a phrase is which.
struct Columns {
    std::size_t from = 0;
    std::size_t to = 0;
    std::optional<std::size_t> disc;
    std::optional<std::size_t> step;
    bool guessed = false; ///< too few rows show that the disc's number is no step's
};

/// Decides for phrases of one shape, by their labels and by how their values run.
Result<Columns> findColumns(std::span<Phrase* const> rows);

Row rowOf(const Phrase& phrase, const Columns& columns);

} // namespace hanoi::checker
