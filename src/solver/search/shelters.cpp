#include "solver/search/shelters.hpp"

#include <cassert>

namespace hanoi::search {

namespace {

constexpr unsigned fourPegs = 0b1111;
constexpr Shelter onAB = shelters[0];
constexpr Shelter onAC = shelters[1];
constexpr Shelter onCD = shelters[5];
constexpr std::uint8_t outOfReach = 255;

Packed leftOf(unsigned pegs) {
    return static_cast<Packed>(std::countr_zero(pegs));
}

Packed rightOf(unsigned pegs) {
    return leftOf(pegs & (pegs - 1));
}

bool isRightPeg(unsigned pegBit, Shelter shelter) {
    return pegBit > (shelter ^ pegBit);
}

std::uint8_t lesser(std::uint8_t one, std::uint8_t other) {
    return std::min(one, other);
}

/// Most of the time goes here, so the loop is one that compilers turn into vector instructions.
Costs cheapestThrough(const std::vector<Costs>& table, std::span<const std::uint8_t> costs) {
    const std::size_t ways = costs.size();
    Costs result(ways, outOfReach);
    std::uint8_t* const least = result.data();
    for (std::size_t from = 0; from < ways; from += 4) {
        // Four rows at a time save loads and stores. Fewer are simply repeated.
        std::array<const std::uint8_t*, 4> rows{};
        std::array<std::uint8_t, 4> before{};
        for (std::size_t i = 0; i < rows.size(); ++i) {
            rows[i] = table[(from + i) % ways].data();
            before[i] = costs[(from + i) % ways];
        }
        for (std::size_t to = 0; to < ways; ++to) {
            const auto via = [&](std::size_t i) {
                return static_cast<std::uint8_t>(before[i] + rows[i][to]);
            };
            least[to] = lesser(least[to], lesser(lesser(via(0), via(1)), lesser(via(2), via(3))));
        }
    }
    return result;
}

/// Takes in the costs of the smaller discs, as those of the ways that have the largest on this peg.
void lowerHalf(Costs& whole, const Costs& smaller, unsigned pegBit, Shelter shelter) {
    const auto half = std::span(whole).subspan(isRightPeg(pegBit, shelter) ? smaller.size() : 0);
    // NOLINTNEXTLINE(modernize-use-ranges): a hot loop, which should watch one end and not two
    std::transform(smaller.begin(), smaller.end(), half.begin(), half.begin(), lesser);
}

} // namespace

std::optional<Packed> movedPast(Shelter shelter, Packed position, std::size_t discs) {
    constexpr Packed lowBits = 0x5555'5555;
    const auto discsOn = [&](Packed peg) {
        const Packed difference = position ^ (peg * lowBits);
        return ~(difference | (difference >> 1U)) & lowBits;
    };
    const Packed left = leftOf(fourPegs ^ shelter);
    const Packed right = rightOf(fourPegs ^ shelter);
    const Packed outside = (discsOn(left) | discsOn(right)) & ((Packed{1} << (2 * discs)) - 1);
    if (outside == 0)
        return std::nullopt;
    return position ^ ((left ^ right) << std::countr_zero(outside));
}

Packed standingIn(Shelter shelter, std::size_t way, std::size_t discs) {
    Packed position = 0;
    for (std::size_t disc = 0; disc < discs; ++disc)
        position |= (((way >> disc) & 1U) != 0 ? rightOf(shelter) : leftOf(shelter)) << (2 * disc);
    return position;
}

void ShelterTables::growTo(std::size_t discs) {
    assert(discs <= mostDiscs);
    while (levels_.size() <= discs) {
        std::vector<Reach> reaches;
        Level level;
        for (const unsigned pegBit : {0b01U, 0b10U}) {
            for (const Reach& smaller : reaches_) {
                const Reach& reach = reaches.emplace_back(withLargerDisc(smaller, pegBit));
                level.toAC.push_back(reach[1]);
                level.toCD.push_back(reach[5]);
            }
        }
        reaches_ = std::move(reaches);
        levels_.push_back(std::move(level));
    }
}

ShelterTables::Reach ShelterTables::reachOf(Packed position, std::size_t discs) const {
    Reach reach;
    reach.fill({0});
    for (; discs > 0; --discs, position /= 4)
        reach = withLargerDisc(reach, 1U << (position % 4));
    return reach;
}

Costs ShelterTables::carried(Costs costs, Shelter from, Shelter to) const {
    const Level& level = levels_[static_cast<std::size_t>(std::countr_zero(costs.size()))];
    const unsigned common = from & to;
    if (common == 0)
        return cheapestThrough(level.toCD, costs);
    if (isRightPeg(common, from))
        std::ranges::reverse(costs);
    costs = cheapestThrough(level.toAC, costs);
    if (isRightPeg(common, to))
        std::ranges::reverse(costs);
    return costs;
}

ShelterTables::Reach ShelterTables::withLargerDisc(const Reach& reach, unsigned pegBit) const {
    Reach larger;
    larger.fill(Costs(2 * reach[0].size(), outOfReach));
    for (std::size_t i = 0; i < shelters.size(); ++i) {
        if ((shelters[i] & pegBit) != 0)
            lowerHalf(larger[i], reach[i], pegBit, shelters[i]);
        else
            moveLargest(reach[i], shelters[i], pegBit, pegBit, larger);
    }
    return larger;
}

/// Tries every route of the largest disc. None returns to a peg: staying there would have been shorter.
void ShelterTables::moveLargest(Costs costs, Shelter shelter, unsigned pegBit, unsigned visited,
                                Reach& reach) const {
    const unsigned target = fourPegs ^ shelter ^ pegBit;
    visited |= target;
    for (std::uint8_t& cost : costs)
        ++cost;
    for (std::size_t i = 0; i < shelters.size(); ++i) {
        const Shelter next = shelters[i];
        if ((next & target) != 0)
            lowerHalf(reach[i], carried(costs, shelter, next), target, next);
        else if (((fourPegs ^ next ^ target) & visited) == 0)
            moveLargest(carried(costs, shelter, next), next, target, visited, reach);
    }
}

Profile Shapes::profileOf(Costs costs) {
    const std::uint8_t least = std::ranges::min(costs);
    for (std::uint8_t& cost : costs)
        cost -= least;
    Costs mirrored(costs.rbegin(), costs.rend());
    const bool second = mirrored < costs;
    if (second)
        costs.swap(mirrored);
    costs.insert(costs.end(), mirrored.begin(), mirrored.end());
    const std::uint32_t row = rows_.add(costs).first;
    onward_.resize(std::size_t{2} * rows_.size());
    return {2 * row + (second ? 1 : 0), least};
}

Profile Shapes::carried(Profile profile, Shelter from, Shelter to) {
    if (from == to)
        return profile;
    const unsigned common = from & to;
    const auto mirror = [common](Shelter shelter) { return isRightPeg(common, shelter) ? 1U : 0U; };
    const std::uint32_t shape = common == 0 ? profile.shape & ~1U : profile.shape ^ mirror(from);
    const auto way = common == 0 ? &Onward::toCD : &Onward::toAC;
    if ((onward_[shape].*way).shape == unknown.shape) {
        const auto costs = (*this)[shape];
        const Profile found =
            profileOf(tables_.carried({costs.begin(), costs.end()}, onAB, common == 0 ? onCD : onAC));
        onward_[shape].*way = found;
    }
    const Profile onward = onward_[shape].*way;
    return {onward.shape ^ mirror(to), onward.least + profile.least};
}

} // namespace hanoi::search
