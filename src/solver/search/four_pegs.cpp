#include "solver/search/four_pegs.hpp"

#include <limits>
#include <set>
#include <utility>

// A page is all positions with the same large discs. A large disc's move leads to another page, and an
// arrival says what it costs to come that way, for each way in which the small discs may have waited. It
// gives every position of the page a cost: the least, with the small discs' moves from the shelter added.
// Each cost is the length of a real path. An end of the search gives costs to its own page likewise.
//
// Claim: after turn T, a position at a distance of at most T from a side's ends has that as its least cost.
// By induction on the distance: let u -> v be the last large move on a shortest path to it. (With none, an
// end gives the cost.) By turn d(u), an end or a kept arrival gave u its distance. That arrival did not come
// from v's page, for then v would be nearer than u. So it was passed on to that page with the cost d(v) at v,
// and fell due no later than turn d(v). It was put off only while it lowered no cost that small, and dropped
// only if it lowered none. So by turn d(v) the cost of v is right, and with it that of the position.
//
// Stopping: after turns F and B, a solution of at most F + B moves has a position within F of the start and B
// of a goal. Both sides then have its distances, and when the later of the two arrivals was kept, it was
// added to the other. So once the best sum is at most F + B, none is better. The sides take turns and stop at
// F + B = best, so the pages with that sum hold all the halfway positions, with both their distances.

namespace hanoi::search {

namespace {

using Page = Packed;
using Moves = std::uint32_t;

constexpr Moves unreached = std::numeric_limits<Moves>::max() / 2;

struct Arrival {
    Page page;
    Shelter shelter;
    Profile profile;
};

/// The search from the start, or from the goals.
class Side {
public:
    Side(std::span<const std::uint64_t> ends, std::size_t discs, std::size_t small,
         const ShelterTables& tables, Shapes& shapes)
        : shapes_(shapes), ends_(ends), small_(small), large_(discs - small),
          newest_(std::size_t{1} << (2 * large_)), lowest_(std::size_t{1} << small) {
        for (const std::uint64_t end : ends) {
            const auto reach = tables.reachOf(smallDiscsOf(end), small);
            for (std::size_t i = 0; i < shelters.size(); ++i) {
                const Arrival atEnd{pageOf(end), shelters[i], shapes_.profileOf(reach[i])};
                keep(atEnd);
                passOn(atEnd, atEnd.shelter);
            }
        }
    }

    [[nodiscard]] Page pageOf(std::uint64_t rank) const { return static_cast<Page>(rank >> (2 * small_)); }
    [[nodiscard]] Packed smallDiscsOf(std::uint64_t rank) const {
        return static_cast<Packed>(rank % pageSize());
    }

    [[nodiscard]] Moves turn() const { return turn_; }
    [[nodiscard]] std::uint64_t positions() const { return pages_ * pageSize(); }
    [[nodiscard]] std::size_t bytes() const {
        return (kept_.size() + waiting_) * sizeof(Kept) + newest_.size() * sizeof(std::uint32_t);
    }

    /// Calls `onKept(arrival)` for those that this turn keeps.
    template <class OnKept>
    void takeTurn(const SearchPort& port, OnKept onKept) {
        ++turn_;
        for (const Arrival& arrival : std::exchange(dueAt(turn_), {})) {
            if (port.stopped())
                return;
            --waiting_;
            const Moves gain = firstGainOf(arrival);
            if (gain <= turn_) {
                keep(arrival);
                onKept(arrival);
                for (const Shelter next : shelters)
                    if (next != arrival.shelter)
                        passOn(arrival, next);
            } else if (gain != unreached) {
                putOff(arrival, gain);
            }
        }
    }

    /// The shortest solution that joins an arrival of the other side to one of this side's.
    Moves joinedTo(const Arrival& other) {
        Moves best = unreached;
        forEachIn(other.page, [&](const Arrival& own) {
            const Profile profile = shapes_.carried(own.profile, own.shelter, other.shelter);
            const auto ours = shapes_[profile.shape];
            const auto theirs = shapes_[other.profile.shape];
            std::uint8_t least = 255;
            for (std::size_t way = 0; way < ours.size(); ++way)
                least = std::min(least, static_cast<std::uint8_t>(ours[way] + theirs[way]));
            best = std::min(best, least + profile.least + other.profile.least);
        });
        return best;
    }

    /// The least cost of each position of a page, where that is at most `most`.
    [[nodiscard]] std::vector<Moves> costsIn(Page page, Moves most) const {
        std::vector<Moves> costs(pageSize(), unreached);
        std::vector<std::vector<Packed>> byCost(most + 1);
        const auto reach = [&](Packed position, Moves cost) {
            if (cost <= most && cost < costs[position]) {
                costs[position] = cost;
                byCost[cost].push_back(position);
            }
        };
        for (const std::uint64_t end : ends_)
            if (pageOf(end) == page)
                reach(smallDiscsOf(end), 0);
        forEachIn(page, [&](const Arrival& arrival) {
            const auto shape = shapes_[arrival.profile.shape];
            for (std::size_t way = 0; way < shape.size(); ++way)
                reach(standingIn(arrival.shelter, way, small_), arrival.profile.least + shape[way]);
        });
        for (Moves cost = 0; cost < most; ++cost)
            for (const Packed position : byCost[cost])
                for (const Shelter shelter : shelters)
                    reach(movedPast(shelter, position, small_).value_or(position), cost + 1);
        return costs;
    }

private:
    struct Kept {
        Arrival arrival;
        std::uint32_t older; ///< in the same page, counted from 1
    };

    [[nodiscard]] std::size_t pageSize() const { return std::size_t{1} << (2 * small_); }

    template <class Visit>
    void forEachIn(Page page, Visit visit) const {
        for (std::uint32_t number = newest_[page]; number != 0; number = kept_[number - 1].older)
            visit(kept_[number - 1].arrival);
    }

    void keep(const Arrival& arrival) {
        std::uint32_t& newest = newest_[arrival.page];
        pages_ += newest == 0 ? 1 : 0;
        kept_.push_back({arrival, newest});
        newest = static_cast<std::uint32_t>(kept_.size());
    }

    void passOn(const Arrival& arrival, Shelter shelter) {
        if (const auto page = movedPast(shelter, arrival.page, large_)) {
            Profile profile = shapes_.carried(arrival.profile, arrival.shelter, shelter);
            ++profile.least;
            putOff({*page, shelter, profile}, std::max(profile.least, turn_ + 1));
        }
    }

    void putOff(const Arrival& arrival, Moves turn) {
        dueAt(turn).push_back(arrival);
        ++waiting_;
    }

    std::vector<Arrival>& dueAt(Moves turn) {
        due_.resize(std::max<std::size_t>(due_.size(), turn + 1));
        return due_[turn];
    }

    /// The least of the arrival's costs that are lower than its page has them.
    Moves firstGainOf(const Arrival& arrival) {
        if (newest_[arrival.page] == 0)
            return arrival.profile.least;
        // In bytes, the arrival's least cost is `level`. No shape is that tall, so clamping changes nothing.
        constexpr int level = 64;
        constexpr std::uint8_t none = 255;
        const std::span lowest(lowest_);
        std::ranges::fill(lowest, none);
        forEachIn(arrival.page, [&](const Arrival& other) {
            const Profile profile = shapes_.carried(other.profile, other.shelter, arrival.shelter);
            const int above = static_cast<int>(profile.least) - static_cast<int>(arrival.profile.least);
            const auto base = static_cast<std::uint8_t>(level + std::clamp(above, -level, level));
            const auto shape = shapes_[profile.shape];
            // NOLINTNEXTLINE(modernize-use-ranges): a hot loop, which should watch one end and not two
            std::transform(shape.begin(), shape.end(), lowest.begin(), lowest.begin(),
                           [base](std::uint8_t cost, std::uint8_t low) {
                               return std::min(static_cast<std::uint8_t>(base + cost), low);
                           });
        });
        const auto shape = shapes_[arrival.profile.shape];
        std::uint8_t first = none;
        for (std::size_t way = 0; way < shape.size(); ++way) {
            const auto cost = static_cast<std::uint8_t>(level + shape[way]);
            const auto noGain = static_cast<std::uint8_t>(-static_cast<int>(cost >= lowest[way]));
            first = std::min(first, static_cast<std::uint8_t>(shape[way] | noGain));
        }
        return first == none ? unreached : arrival.profile.least + first;
    }

    Shapes& shapes_;
    std::span<const std::uint64_t> ends_;
    std::size_t small_;
    std::size_t large_;
    Moves turn_ = 0;
    std::uint64_t pages_ = 0;
    std::size_t waiting_ = 0;
    std::vector<std::uint32_t> newest_; // by page
    std::vector<Kept> kept_;
    std::vector<std::vector<Arrival>> due_; // by turn
    Costs lowest_;
};

/// The shortest solution so far, and the pages where the sides have met on one that short.
struct Meetings {
    Moves best = unreached;
    std::set<Page> pages;

    void add(Page page, Moves moves) {
        if (moves < best)
            *this = {moves, {}};
        if (moves == best && moves != unreached)
            pages.insert(page);
    }
};

std::uint64_t firstHalfway(const Side& ahead, const Side& behind, const std::set<Page>& pages) {
    for (auto page = pages.begin();; ++page) {
        const std::vector<Moves> before = ahead.costsIn(*page, ahead.turn());
        const std::vector<Moves> after = behind.costsIn(*page, behind.turn());
        for (std::size_t position = 0; position < before.size(); ++position)
            if (before[position] == ahead.turn() && after[position] == behind.turn())
                return std::uint64_t{*page} * before.size() + position;
    }
}

} // namespace

Result<Halfway> searchFourPegs(const Ends& ends, std::size_t small, ShelterTables& tables,
                               const SearchOptions& options) {
    const auto hasRoomFor = [&](std::uint64_t held, std::uint64_t more) {
        return held + more <= options.mostBytes && options.port.hasRoomFor(more);
    };
    if (!hasRoomFor(0, (2 * sizeof(std::uint32_t) << (2 * (ends.discs - small))) + (32U << (2 * small))))
        return fail(Fault::outOfMemory);
    tables.growTo(small);
    Shapes shapes(tables, small);
    Side ahead({&ends.start, 1}, ends.discs, small, tables, shapes);
    Side behind(ends.goals, ends.discs, small, tables, shapes);

    Meetings meetings;
    for (const std::uint64_t goal : ends.goals) // one in the start's page needs no arrival
        if (const Page page = ahead.pageOf(goal); page == ahead.pageOf(ends.start))
            meetings.add(page, ahead.costsIn(page, 255)[ahead.smallDiscsOf(goal)]);

    for (Moves depth = 1;; ++depth) {
        Side& side = depth % 2 == 1 ? ahead : behind;
        Side& other = depth % 2 == 1 ? behind : ahead;
        side.takeTurn(options.port,
                      [&](const Arrival& arrival) { meetings.add(arrival.page, other.joinedTo(arrival)); });
        if (options.port.stopped())
            return fail(Fault::cancelled);
        if (meetings.best <= depth)
            return Halfway{ends.positionAt(firstHalfway(ahead, behind, meetings.pages)), depth};
        // A turn adds far less than this, but a vector that grows needs room for a copy.
        if (const std::size_t held = shapes.bytes() + ahead.bytes() + behind.bytes(); !hasRoomFor(held, held))
            return fail(Fault::outOfMemory);
        if (options.onProgress)
            options.onProgress({depth, ahead.positions() + behind.positions()});
    }
}

} // namespace hanoi::search
