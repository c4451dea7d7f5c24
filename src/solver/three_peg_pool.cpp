#include "solver/three_peg_pool.hpp"

#include <algorithm>
#include <map>
#include <memory>

#include "solver/three_pegs.hpp"

namespace hanoi {

namespace {

/// A solution, as far as the discs that are placed decide it.
struct Draft {
    std::size_t goal = 0; ///< by index, if the goals are kept
    bool parted = false;  ///< whether the start and the goal differ yet
    Peg gatherOn = Peg::a;
    Peg scatterFrom = Peg::a;
    Count moves;

    std::strong_ordering operator<=>(const Draft&) const = default;
};

using Drafts = std::vector<Draft>;

/// A disc's pegs in the start and in the goal, numbered. The first three serve where the goals are kept.
constexpr std::size_t placements = 9;

constexpr Move placement(std::size_t number) {
    return {pegAt(number % 3), pegAt(number / 3)};
}

/// What placing the larger discs has led to.
struct PoolState {
    std::array<std::uint32_t, placements> next{}; ///< by placement; state 0 has no puzzles
    Count puzzles;
};

/// Adds what the draft becomes when the disc starts on `pegs.from`, and has its goal on `pegs.to`.
void extend(Draft draft, Disc disc, Move pegs, const ThreePegs& towers, Drafts& drafts) {
    if (!draft.parted && pegs.from != pegs.to) {
        for (auto& [moves, before, after] : towers.crossings(disc, pegs))
            drafts.push_back({draft.goal, true, before, after, std::move(moves)});
        return;
    }
    const std::size_t smaller = numberOf(disc) - 1;
    if (draft.parted && pegs.from != draft.gatherOn) {
        const auto [moves, before, after] = towers.crossing(disc, {pegs.from, draft.gatherOn});
        draft.moves += moves;
        draft.moves += towers.towerLength(smaller, {after, draft.gatherOn});
        draft.gatherOn = before;
    }
    if (draft.parted && pegs.to != draft.scatterFrom) {
        const auto [moves, before, after] = towers.crossing(disc, {draft.scatterFrom, pegs.to});
        draft.moves += towers.towerLength(smaller, {draft.scatterFrom, before});
        draft.moves += moves;
        draft.scatterFrom = after;
    }
    drafts.push_back(std::move(draft));
}

class PoolStates {
public:
    PoolStates(Puzzle puzzle, Goals goals) : puzzle_(std::move(puzzle)), goals_(goals) {}

    /// False if it takes too many steps.
    bool count(const Count& length) {
        const ThreePegs towers(puzzle_.rules(), puzzle_.discs());
        Drafts first(goals_ == Goals::kept ? puzzle_.goals().size() : 1);
        for (std::size_t goal = 0; goal < first.size(); ++goal)
            first[goal].goal = goal;
        Level level{{std::move(first), root}};
        for (std::size_t number = puzzle_.discs(); number > 0; --number) {
            level = place(discNumbered(number), level, towers, length);
            if (steps_ > limits::countingSteps)
                return false;
        }
        for (const auto& [drafts, state] : level)
            states_[state].puzzles = 1;
        for (std::size_t state = states_.size() - 1; state >= root; --state)
            for (const std::uint32_t next : states_[state].next)
                states_[state].puzzles += states_[next].puzzles;
        return true;
    }

    [[nodiscard]] const Count& size() const { return states_[root].puzzles; }

    [[nodiscard]] Puzzle at(Count number) const {
        Position start = puzzle_.start();
        Position goal = start;
        const PoolState* state = &states_[root];
        for (std::size_t disc = start.discs(); disc > 0; --disc) {
            std::size_t chosen = 0;
            for (; number >= states_[state->next[chosen]].puzzles; ++chosen)
                number -= states_[state->next[chosen]].puzzles;
            start.place(discNumbered(disc), placement(chosen).from);
            goal.place(discNumbered(disc), placement(chosen).to);
            state = &states_[state->next[chosen]];
        }
        return goals_ == Goals::kept ? puzzle_.startingAt(start) : Puzzle(puzzle_.rules(), start, {goal});
    }

private:
    using Level = std::map<Drafts, std::uint32_t>;
    static constexpr std::uint32_t root = 1;

    Level place(Disc disc, const Level& level, const ThreePegs& towers, const Count& length) {
        // Neither gathering the smaller discs nor scattering them takes longer than their tower from A to C.
        const Count mostToCome = towers.towerLength(numberOf(disc) - 1, {Peg::a, Peg::c}) * 2;
        const Count least = length - std::min(length, mostToCome);
        Level below;
        for (const auto& [drafts, state] : level) {
            for (std::size_t chosen = 0; chosen < (goals_ == Goals::kept ? 3 : placements); ++chosen) {
                Drafts next = extended(drafts, disc, placement(chosen), towers);
                std::erase_if(next, [&](const Draft& draft) { return draft.moves > length; });
                if (next.empty() || std::ranges::min_element(next, {}, &Draft::moves)->moves < least)
                    continue;
                const auto [known, isNew] =
                    below.try_emplace(std::move(next), static_cast<std::uint32_t>(states_.size()));
                if (isNew)
                    states_.emplace_back();
                states_[state].next[chosen] = known->second;
            }
            steps_ += drafts.size();
            if (steps_ > limits::countingSteps)
                break;
        }
        return below;
    }

    [[nodiscard]] Drafts extended(const Drafts& drafts, Disc disc, Move pegs, const ThreePegs& towers) const {
        Drafts next;
        for (const Draft& draft : drafts) {
            if (goals_ == Goals::kept)
                pegs.to = puzzle_.goals()[draft.goal].pegOf(disc);
            extend(draft, disc, pegs, towers, next);
        }
        return next;
    }

    Puzzle puzzle_;
    Goals goals_;
    std::vector<PoolState> states_ = std::vector<PoolState>(root + 1);
    std::size_t steps_ = 0;
};

} // namespace

std::optional<Pool> threePegPool(const Puzzle& puzzle, Goals goals, const Count& length) {
    const auto states = std::make_shared<PoolStates>(puzzle, goals);
    if (!states->count(length))
        return std::nullopt;
    return Pool{states->size(), [states](Count number) { return states->at(std::move(number)); }};
}

} // namespace hanoi
