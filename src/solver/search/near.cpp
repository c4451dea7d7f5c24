#include "solver/search/near.hpp"

#include <numeric>
#include <tuple>
#include <utility>

#include "solver/search/row_set.hpp"

namespace hanoi::search {

namespace {

constexpr std::size_t fromStart = 0;
constexpr std::size_t fromGoals = 1;

/// Every stack is a disc on another stack, and is held once. A position is then a number for each peg,
/// however many discs it has. The empty stacks have the numbers of their pegs.
class SharedStacks {
public:
    using Stack = std::uint32_t;

    SharedStacks(const Rules& rules, const Position& from, std::span<const Position> goals)
        : start_(from), hops_(hopsUnder(rules)) {
        targets_[fromGoals].push_back(placesIn(from));
        for (const Position& goal : goals)
            targets_[fromStart].push_back(placesIn(goal));
        for (Stack peg = 0; peg < rules.pegCount(); ++peg) {
            stacks_.add(std::array{peg, noDisc});
            facts_.push_back({pegAt(peg), {}});
        }
    }

    std::vector<Stack> of(const Position& position) {
        std::vector<Stack> stacks(hops_.size());
        std::iota(stacks.begin(), stacks.end(), 0);
        for (auto number = static_cast<std::uint32_t>(position.discs()); number > 0; --number) {
            Stack& stack = stacks[indexOf(position.pegOf(discNumbered(number)))];
            stack = with(stack, number);
        }
        return stacks;
    }

    [[nodiscard]] Position positionOf(std::span<const Stack> stacks) const {
        Position position = start_;
        for (Stack stack : stacks)
            for (; top(stack) != noDisc; stack = below(stack))
                position.place(discNumbered(top(stack)), facts_[stack].peg);
        return position;
    }

    /// An empty stack's is larger than every disc.
    [[nodiscard]] std::uint32_t top(Stack stack) const { return stacks_[stack][1]; }
    [[nodiscard]] Stack below(Stack stack) const { return stacks_[stack][0]; }

    Stack with(Stack stack, std::uint32_t disc) {
        const auto [taller, isNew] = stacks_.add(std::array{stack, disc});
        if (isNew) {
            Facts facts = facts_[stack];
            for (const std::size_t side : {fromStart, fromGoals})
                facts.owed[side] += owedBy(disc, stack, side);
            facts_.push_back(facts);
        }
        return taller;
    }

    /// The moves that this stack's discs make at least, on the rest of the way.
    [[nodiscard]] std::size_t owed(Stack stack, std::size_t side) const { return facts_[stack].owed[side]; }

    [[nodiscard]] std::size_t owed(std::span<const Stack> stacks, std::size_t side) const {
        return std::accumulate(stacks.begin(), stacks.end(), std::size_t{0},
                               [&](std::size_t sum, Stack stack) { return sum + owed(stack, side); });
    }

private:
    static constexpr std::uint32_t noDisc = ~0U;

    using Hops = std::vector<std::array<std::uint32_t, limits::pegs>>;

    struct Facts {
        Peg peg;
        std::array<std::uint32_t, 2> owed;
    };

    struct Place {
        std::size_t peg;
        std::uint32_t on;
    };

    /// By the discs' numbers.
    static std::vector<Place> placesIn(const Position& position) {
        std::vector<Place> places(position.discs() + 1);
        std::vector<std::uint32_t> tops(limits::pegs, noDisc);
        for (auto disc = static_cast<std::uint32_t>(position.discs()); disc > 0; --disc) {
            const std::size_t peg = indexOf(position.pegOf(discNumbered(disc)));
            places[disc] = {peg, std::exchange(tops[peg], disc)};
        }
        return places;
    }

    /// A disc on its right peg must leave and come back, unless all is right under it.
    [[nodiscard]] std::uint32_t owedBy(std::uint32_t disc, Stack under, std::size_t side) const {
        const std::size_t peg = indexOf(facts_[under].peg);
        std::uint32_t least = noDisc;
        for (const std::vector<Place>& places : targets_[side]) {
            const Place& target = places[disc];
            if (target.peg != peg)
                least = std::min(least, side == fromStart ? hops_[peg][target.peg] : hops_[target.peg][peg]);
            else
                least = std::min(least, target.on == top(under) && owed(under, side) == 0 ? 0U : 2U);
        }
        return least;
    }

    /// The moves that a lone disc takes from each peg to each.
    static Hops hopsUnder(const Rules& rules) {
        Hops hops(rules.pegCount());
        const std::vector<Move> moves = rules.directions();
        for (std::size_t from = 0; from < hops.size(); ++from) {
            auto& row = hops[from];
            row.fill(limits::pegs);
            row[from] = 0;
            for (std::size_t round = 1; round < hops.size(); ++round)
                for (const Move move : moves)
                    row[indexOf(move.to)] = std::min(row[indexOf(move.to)], row[indexOf(move.from)] + 1);
        }
        return hops;
    }

    const Position& start_;
    std::array<std::vector<std::vector<Place>>, 2> targets_; // of each side
    Hops hops_;
    RowSet<std::uint32_t> stacks_{2};
    std::vector<Facts> facts_;
};

class NearSearch {
public:
    NearSearch(const Rules& rules, const Position& from, std::span<const Position> goals, std::uint64_t steps,
               const SearchPort& port)
        : port_(port), mostSteps_(steps), stacks_(rules, from, goals), start_(stacks_.of(from)),
          moves_{rules.directions(), rules.directions()} {
        for (const Position& goal : goals)
            goals_.push_back(stacks_.of(goal));
        for (Move& move : moves_[fromGoals])
            move = move.reversed();
    }

    /// On many pegs nearly every move is a detour, so the first tries allow little more than is owed.
    std::optional<Halfway> run() {
        for (std::size_t slack = 0; !spent(); slack += slack / 2 + 1)
            if (auto found = within(stacks_.owed(start_, fromStart) + slack))
                return found;
        return std::nullopt;
    }

private:
    using Stack = SharedStacks::Stack;

    [[nodiscard]] bool spent() const { return steps_ >= mostSteps_ || port_.stopped(); }

    /// Leaves out only positions that owe too much for a solution of `most` moves. If there is one, all
    /// shortest solutions are therefore kept, and the ends first meet at just their halfway positions.
    std::optional<Halfway> within(std::size_t most) {
        seen_ = RowSet<Stack>(start_.size());
        sides_.assign(1, fromStart);
        std::array<std::vector<std::uint32_t>, 2> rims{{{seen_.add(start_).first}, {}}};
        for (const auto& goal : goals_)
            rims[fromGoals].push_back(seen_.add(goal).first);
        sides_.resize(seen_.size(), fromGoals);

        for (std::size_t depth = 1; depth <= most; ++depth) {
            const std::size_t side = depth % 2 == 1 ? fromStart : fromGoals;
            for (const std::uint32_t number : std::exchange(rims[side], {})) {
                if (spent())
                    return std::nullopt;
                spread(number, side, most - (depth + 1) / 2, rims[side]);
            }
            if (!shared_.empty())
                return Halfway{firstShared(), depth};
            if (rims[side].empty())
                break;
        }
        return std::nullopt;
    }

    void spread(std::uint32_t number, std::size_t side, std::size_t movesLeft,
                std::vector<std::uint32_t>& rim) {
        position_.assign(seen_[number].begin(), seen_[number].end());
        const std::size_t owed = stacks_.owed(position_, side);
        for (const Move move : moves_[side]) {
            Stack& from = position_[indexOf(move.from)];
            Stack& to = position_[indexOf(move.to)];
            const std::pair before(from, to);
            if (stacks_.top(from) >= stacks_.top(to))
                continue;
            ++steps_;
            const std::size_t others = owed - stacks_.owed(from, side) - stacks_.owed(to, side);
            to = stacks_.with(to, stacks_.top(from));
            from = stacks_.below(from);
            if (others + stacks_.owed(from, side) + stacks_.owed(to, side) <= movesLeft) {
                steps_ += position_.size();
                if (const auto [reached, isNew] = seen_.add(position_); isNew) {
                    sides_.push_back(static_cast<std::uint8_t>(side));
                    rim.push_back(reached);
                } else if (sides_[reached] != side) {
                    shared_.push_back(reached);
                }
            }
            std::tie(from, to) = before;
        }
    }

    Position firstShared() {
        std::ranges::sort(shared_);
        shared_.erase(std::ranges::unique(shared_).begin(), shared_.end());
        Position first = stacks_.positionOf(seen_[shared_.front()]);
        for (const std::uint32_t number : shared_)
            first = std::min(first, stacks_.positionOf(seen_[number]));
        return first;
    }

    const SearchPort& port_;
    std::uint64_t mostSteps_;
    std::uint64_t steps_ = 0;
    SharedStacks stacks_;
    std::vector<Stack> start_;
    std::vector<std::vector<Stack>> goals_;
    std::array<std::vector<Move>, 2> moves_;
    RowSet<Stack> seen_{0};
    std::vector<std::uint8_t> sides_; // of the positions seen
    std::vector<std::uint32_t> shared_;
    std::vector<Stack> position_;
};

} // namespace

std::optional<Halfway> searchNear(const Rules& rules, const Position& from, std::span<const Position> goals,
                                  std::uint64_t steps, const SearchPort& port) {
    return steps == 0 ? std::nullopt : NearSearch(rules, from, goals, steps, port).run();
}

} // namespace hanoi::search
