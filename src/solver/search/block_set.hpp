#pragma once

#include <atomic>
#include <bit>
#include <span>
#include <utility>
#include <vector>

#include "solver/search/block_graph.hpp"
#include "solver/search_port.hpp"

namespace hanoi::search {

/// A set of blocks that many threads add to, and that is emptied in rising order, which suits the cache.
class BlockSet {
public:
    explicit BlockSet(std::size_t blocks)
        : chunks_(blocks / chunkBlocks / wordBits + 1), members_((blocks / chunkBlocks + 1) * wordBits) {}

    void add(Block block) {
        if (mark(members_, block))
            mark(chunks_, block / chunkBlocks);
    }

    /// Removes the blocks in batches, and calls `visit(batch, tally)`. Returns the sum of the threads'
    /// tallies.
    template <class Tally, class Visit>
    Tally drain(const Workers& workers, const SearchPort& port, Visit visit) {
        std::vector<std::size_t> chunks;
        for (std::size_t word = 0; word < chunks_.size(); ++word)
            takeBits(chunks_, word, [&](std::size_t chunk) { chunks.push_back(chunk); });

        std::atomic<std::size_t> next = 0;
        std::atomic_flag summing;
        Tally sum{};
        const auto work = [&] {
            Tally tally{};
            std::vector<Block> batch;
            for (std::size_t i = next++; i < chunks.size() && !port.stopped(); i = next++) {
                for (std::size_t word = chunks[i] * wordBits; word < (chunks[i] + 1) * wordBits; ++word) {
                    takeBits(members_, word,
                             [&](std::size_t block) { batch.push_back(static_cast<Block>(block)); });
                    if (batch.size() >= batchBlocks) {
                        visit(std::span<const Block>(batch), tally);
                        batch.clear();
                    }
                }
            }
            visit(std::span<const Block>(batch), tally);
            while (summing.test_and_set(std::memory_order_acquire)) {
                // Each worker holds it once, for one addition.
            }
            sum += tally;
            summing.clear(std::memory_order_release);
        };
        if (chunks.size() < chunksToShare)
            work();
        else
            workers(work);
        return sum;
    }

private:
    static constexpr std::size_t wordBits = 64;
    static constexpr std::size_t chunkBlocks = wordBits * wordBits;
    static constexpr std::size_t batchBlocks = 128;
    static constexpr std::size_t chunksToShare = 16;

    /// True if the bit was new.
    static bool mark(std::vector<Bits>& words, std::size_t index) {
        const std::atomic_ref word(words[index / wordBits]);
        const Bits bit = Bits{1} << (index % wordBits);
        if ((word.load(std::memory_order_relaxed) & bit) != 0)
            return false;
        word.fetch_or(bit, std::memory_order_relaxed);
        return true;
    }

    template <class Take>
    static void takeBits(std::vector<Bits>& words, std::size_t word, Take take) {
        if (words[word] == 0)
            return;
        for (Bits bits = std::exchange(words[word], 0); bits != 0; bits &= bits - 1)
            take(word * wordBits + static_cast<std::size_t>(std::countr_zero(bits)));
    }

    std::vector<Bits> chunks_; // a bit for each run of members_ that is not empty
    std::vector<Bits> members_;
};

} // namespace hanoi::search
