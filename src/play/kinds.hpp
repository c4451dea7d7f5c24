#pragma once

#include <array>

#include "core/random.hpp"
#include "play/setup.hpp"

namespace hanoi {

/// The games that are on offer.
enum class Kind : std::uint8_t { classic, challenge, cyclic, adjacent, morePegs, scrambled };

inline constexpr std::array kinds{Kind::classic,  Kind::challenge, Kind::cyclic,
                                  Kind::adjacent, Kind::morePegs,  Kind::scrambled};

Kind kindOf(const Setup& setup);

/// A challenge starts at level 1. Only Kind::morePegs heeds `pegs`, which must be playable.
Setup setupOf(Kind kind, std::size_t discs, std::size_t pegs, Random& random);

} // namespace hanoi
