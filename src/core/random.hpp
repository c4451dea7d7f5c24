#pragma once

#include <cstdint>
#include <random>
#include <utility>

namespace hanoi {

/// Random choices that a seed fixes on every platform and in every release. The C++ standard defines the
/// engine's output, but leaves its distributions and std::shuffle to each library, so they are not used.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// One of 0 to `bound` - 1, all equally likely. The bound must be positive.
    std::uint64_t below(std::uint64_t bound) {
        const std::uint64_t surplus = (0 - bound) % bound; // 2^64 mod bound
        std::uint64_t drawn = engine_();
        while (drawn < surplus)
            drawn = engine_();
        return drawn % bound;
    }

    /// The same draw as below(), as an index.
    std::size_t index(std::size_t size) { return static_cast<std::size_t>(below(size)); }

    template <class Items>
    void shuffle(Items& items) {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[index(left)]);
    }

private:
    std::mt19937_64 engine_;
};

} // namespace hanoi
