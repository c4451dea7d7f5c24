#pragma once

#include <map>

#include "app/autosave.hpp"
#include "app/view.hpp"

namespace hanoi::app {

Day today(const Clock& clock);

/// Today's puzzle, the streak and the calendar, all from the stored games of each day's puzzle.
class Daily {
public:
    /// As the store has it now.
    Daily(Autosave& autosave, const Clock& clock);

    /// Whether the day has changed since.
    [[nodiscard]] bool stale() const { return today_ != today(clock_); }
    void show(std::chrono::year_month month);

    /// The days in a row, up to today or yesterday, whose puzzle was solved on the day.
    [[nodiscard]] std::size_t streak() const { return streak_; }
    /// Of the day's best game. Empty if it has none.
    [[nodiscard]] std::string resultToShare(Day day);
    [[nodiscard]] DailyView view() const;

private:
    struct Standing {
        std::optional<Record> best;
        Stars stars = 0;
        bool onTheDay = false;
    };

    /// Reads its whole month, unless that is known.
    const Standing& standingOf(Day day);

    Autosave& autosave_;
    const Clock& clock_;
    Day today_;
    std::chrono::year_month month_;
    std::map<Day, Standing> days_;
    std::size_t streak_ = 0;
};

} // namespace hanoi::app
