#pragma once

#include <span>

#include "solver/search/block_set.hpp"

namespace hanoi::search {

/// Some of the positions of a block.
struct Patch {
    Block block;
    Bits bits;
};

/// The positions within radius() moves of the centres, at two bits a position. Word must hold a block.
template <class Word>
class Ball {
public:
    Ball(BlockGraph graph, std::span<const std::uint64_t> centres, const SearchPort& port)
        : port_(port), graph_(std::move(graph)), memory_(port.zeroed(graph_.blocks() * sizeof(Cell))),
          cells_(static_cast<Cell*>(memory_.get())), rim_(graph_.blocks()), touched_(graph_.blocks()) {
        if (!hasMemory())
            return;
        for (const std::uint64_t rank : centres) {
            const auto block = static_cast<Block>(rank / width());
            cells_[block].inside |= static_cast<Word>(Bits{1} << (rank % width()));
            cells_[block].active = cells_[block].inside;
            rim_.add(block);
        }
    }

    /// The most that it may touch: a cell for each block, and its bits in the two sets.
    static std::uint64_t bytesFor(const BlockGraph& graph) {
        return std::uint64_t{graph.blocks()} * sizeof(Cell) + graph.blocks() / 4;
    }

    /// Without it, the ball must not be used.
    [[nodiscard]] bool hasMemory() const { return cells_ != nullptr; }

    [[nodiscard]] std::size_t width() const { return graph_.width(); }
    [[nodiscard]] std::size_t radius() const { return radius_; }
    [[nodiscard]] Bits inside(Block block) const { return cells_[block].inside; }

    /// The search waits for memory more than it computes, so it asks for a batch of cells before using any.
    void prefetch(Block block) const { __builtin_prefetch(&cells_[block]); }

    /// Adds one to the radius, and calls `visit(batch, tally)` with the positions that this takes in.
    template <class Tally, class Visit>
    Tally grow(const Workers& workers, Visit visit) {
        ++radius_;
        rim_.template drain<int>(workers, port_,
                                 [this](std::span<const Block> blocks, int&) { spread(blocks); });
        return touched_.template drain<Tally>(workers, port_,
                                              [&](std::span<const Block> blocks, Tally& tally) {
                                                  for (const Block block : blocks)
                                                      prefetch(block);
                                                  std::vector<Patch> added;
                                                  added.reserve(blocks.size());
                                                  for (const Block block : blocks) {
                                                      Cell& cell = cells_[block];
                                                      cell.active &= static_cast<Word>(~cell.inside);
                                                      cell.inside |= cell.active;
                                                      if (cell.active != 0) {
                                                          rim_.add(block);
                                                          added.push_back({block, cell.active});
                                                      }
                                                  }
                                                  visit(added, tally);
                                              });
    }

private:
    /// An active position was the last to be taken in if it is inside, and is about to be if it is not.
    struct Cell {
        Word inside;
        Word active;
    };

    void spread(std::span<const Block> blocks) {
        for (const Block block : blocks)
            prefetch(block);
        // Every candidate is written and only the real ones are kept: a branch here would be a coin toss.
        thread_local std::vector<Patch> reached;
        reached.resize(std::max(reached.size(), blocks.size() * graph_.mostNeighbours() + 1));
        Patch* end = reached.data();
        for (const Block block : blocks) {
            Cell& cell = cells_[block];
            const Bits rim = cell.inside & std::atomic_ref(cell.active).load(std::memory_order_relaxed);
            graph_.forEachNeighbour(block, rim, [&](Block neighbour, Bits bits) {
                *end = {neighbour, bits};
                end += bits != 0 ? 1 : 0;
            });
        }
        const std::span<const Patch> patches(reached.data(), end);
        for (const Patch& patch : patches)
            prefetch(patch.block);
        for (const auto& [block, bits] : patches) {
            Cell& cell = cells_[block];
            if (const auto fresh = static_cast<Word>(bits & ~Bits{cell.inside}); fresh != 0) {
                std::atomic_ref(cell.active).fetch_or(fresh, std::memory_order_relaxed);
                touched_.add(block);
            }
        }
    }

    const SearchPort& port_;
    BlockGraph graph_;
    ZeroedMemory memory_;
    Cell* cells_;
    BlockSet rim_;
    BlockSet touched_;
    std::size_t radius_ = 0;
};

} // namespace hanoi::search
