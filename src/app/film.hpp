#pragma once

#include "app/view.hpp"

namespace hanoi::app {

/// A Watch that moves on with the time, in a game or in the lesson.
class Film {
public:
    Film(Watch watch, Instant now) : watch_(std::move(watch)), nextStep_(now + watch_.pace()) {}

    [[nodiscard]] const Watch& watch() const { return watch_; }

    /// All but `play` and the speeds pause it.
    void steer(Steer steer, Instant now);
    void seek(const Count& moves);
    /// Whether it has moved.
    bool advance(Instant now);
    [[nodiscard]] std::optional<Instant> nextWake() const;
    [[nodiscard]] FilmView view() const;

private:
    Watch watch_;
    Instant nextStep_;
};

} // namespace hanoi::app
