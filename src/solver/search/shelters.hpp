#pragma once

#include <array>
#include <bit>
#include <optional>
#include <vector>

#include "solver/search/row_set.hpp"

/// Classic rules on four pegs. While a large disc moves, all smaller ones wait on the two other pegs: their
/// shelter. Nine small discs can stand in 4^9 ways, but in a shelter only in 2^9, and nothing else about
/// them matters to the large discs.
namespace hanoi::search {

/// A bit for each of its two pegs.
using Shelter = std::uint8_t;

inline constexpr std::array<Shelter, 6> shelters{0b0011, 0b0101, 0b0110, 0b1001, 0b1010, 0b1100};

/// The pegs of up to 15 discs, two bits each, the smallest lowest.
using Packed = std::uint32_t;

/// After the one move that is possible between the two pegs outside the shelter, unless both are empty.
std::optional<Packed> movedPast(Shelter shelter, Packed position, std::size_t discs);

/// A number of moves for each way to stand in a shelter. A way has a bit for each disc, the smallest lowest,
/// which is set if the disc is on the shelter's right peg.
using Costs = std::vector<std::uint8_t>;

Packed standingIn(Shelter shelter, std::size_t way, std::size_t discs);

/// The fewest moves of the small discs alone, from shelter to shelter.
class ShelterTables {
public:
    /// They are never more than 41 moves apart, which lets bytes hold all sums.
    static constexpr std::size_t mostDiscs = 9;

    /// In the order of `shelters`.
    using Reach = std::array<Costs, shelters.size()>;

    /// Must come before any question about that many discs.
    void growTo(std::size_t discs);

    /// The moves from a position into every shelter.
    [[nodiscard]] Reach reachOf(Packed position, std::size_t discs) const;

    /// The least costs in another shelter, given those in this one.
    [[nodiscard]] Costs carried(Costs costs, Shelter from, Shelter to) const;

private:
    /// From each way to stand on A and B. The pegs are all alike, so these two serve for all shelters.
    struct Level {
        std::vector<Costs> toAC;
        std::vector<Costs> toCD;
    };

    [[nodiscard]] Reach withLargerDisc(const Reach& reach, unsigned pegBit) const;
    void moveLargest(Costs costs, Shelter shelter, unsigned pegBit, unsigned visited, Reach& reach) const;

    std::vector<Level> levels_{{{{0}}, {{0}}}}; // by discs
    std::vector<Reach> reaches_{reachOf(0, 0)}; // of the ways to stand on A and B, at the last level
};

/// Costs in a shelter, as the least of them and the number of their shape: what each has more than that.
struct Profile {
    std::uint32_t shape;
    std::uint32_t least;
};

/// The same few shapes come up again and again, so each is held once, and carried to a shelter once.
class Shapes {
public:
    Shapes(const ShelterTables& tables, std::size_t discs)
        : tables_(tables), ways_(std::size_t{1} << discs), rows_(2 * ways_) {}

    Profile profileOf(Costs costs);
    Profile carried(Profile profile, Shelter from, Shelter to);

    /// Valid until the next call of either of those.
    std::span<const std::uint8_t> operator[](std::uint32_t shape) const {
        return rows_[shape / 2].subspan(shape % 2 * ways_, ways_);
    }

    [[nodiscard]] std::size_t bytes() const { return rows_.bytes(); }

private:
    static constexpr Profile unknown{~0U, 0};

    /// Where a shape on A and B leads.
    struct Onward {
        Profile toAC = unknown;
        Profile toCD = unknown;
    };

    const ShelterTables& tables_;
    std::size_t ways_;
    RowSet<std::uint8_t> rows_; // a shape and its mirror image, in which the two pegs are exchanged
    std::vector<Onward> onward_;
};

} // namespace hanoi::search
