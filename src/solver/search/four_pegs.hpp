#pragma once

#include "solver/search/halfway.hpp"
#include "solver/search/shelters.hpp"

namespace hanoi::search {

/// Classic rules on four pegs: a two-ended search through the moves of the large discs alone. The tables
/// answer for the `small` ones, and grow if they must. The start must not be a goal.
Result<Halfway> searchFourPegs(const Ends& ends, std::size_t small, ShelterTables& tables,
                               const SearchOptions& options);

} // namespace hanoi::search
