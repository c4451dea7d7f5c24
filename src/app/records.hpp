#pragma once

#include "app/autosave.hpp"
#include "app/view.hpp"

namespace hanoi::app {

/// The page of the best games, and of how far the player has come.
class Records {
public:
    Records(Autosave& autosave, const Clock& clock) : autosave_(autosave), clock_(clock) {}

    /// Reads the store. The games of the present puzzle come first.
    void show(const Puzzle& present);
    void showMore(const Puzzle& present);
    [[nodiscard]] const RecordsView& view() const { return view_; }

private:
    static constexpr std::size_t puzzlesAtOnce = 12;

    Autosave& autosave_;
    const Clock& clock_;
    RecordsView view_;
    std::size_t puzzlesShown_ = puzzlesAtOnce;
};

} // namespace hanoi::app
