#pragma once

#include "app/ports.hpp"
#include "app/view.hpp"

namespace hanoi::app {

/// The page of the best games.
class Records {
public:
    /// By puzzle, and best first within each.
    void show(std::vector<Record> records) { records_ = std::move(records); }
    void showMore() { puzzlesShown_ += puzzlesAtOnce; }
    [[nodiscard]] RecordsView view(const Puzzle& present, const Clock& clock) const;

private:
    static constexpr std::size_t puzzlesAtOnce = 12;

    std::vector<Record> records_;
    std::size_t puzzlesShown_ = puzzlesAtOnce;
};

} // namespace hanoi::app
