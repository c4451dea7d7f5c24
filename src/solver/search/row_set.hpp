#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace hanoi::search {

/// Numbers the distinct ones among millions of equally long rows, from 0, with no allocation for each.
template <class Cell>
class RowSet {
public:
    using Row = std::span<const Cell>;

    explicit RowSet(std::size_t width) : width_(width) {}

    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] std::size_t bytes() const { return cells_.capacity() * sizeof(Cell); }

    /// Valid until the next add().
    Row operator[](std::uint32_t number) const { return {&cells_[number * width_], width_}; }

    /// The row's number, and whether it is new.
    std::pair<std::uint32_t, bool> add(Row row) {
        if (size_ >= slots_.size() / 2) {
            slots_.assign(std::max<std::size_t>(64, slots_.size() * 2), vacant);
            for (std::uint32_t number = 0; number < size_; ++number)
                slotOf((*this)[number]) = number;
        }
        std::uint32_t& slot = slotOf(row);
        if (slot != vacant)
            return {slot, false};
        cells_.insert(cells_.end(), row.begin(), row.end());
        slot = size_++;
        return {slot, true};
    }

private:
    static constexpr std::uint32_t vacant = ~0U;

    std::uint32_t& slotOf(Row row) {
        const std::string_view text(reinterpret_cast<const char*>(row.data()), row.size_bytes());
        for (std::size_t place = std::hash<std::string_view>()(text);; ++place) {
            std::uint32_t& slot = slots_[place & (slots_.size() - 1)];
            if (slot == vacant || std::ranges::equal((*this)[slot], row))
                return slot;
        }
    }

    std::size_t width_;
    std::uint32_t size_ = 0;
    std::vector<Cell> cells_;
    std::vector<std::uint32_t> slots_;
};

} // namespace hanoi::search
