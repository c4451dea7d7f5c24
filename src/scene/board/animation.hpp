#pragma once

#include "play/events.hpp"
#include "scene/board/motion.hpp"

namespace hanoi::scene {

/// What can be heard on a board.
struct Happenings {
    std::set<Disc> landed;
    bool refused = false;
    bool won = false; ///< once the last disc has landed
};

/// The discs on their way to where the game has them, and the confetti after a win.
class Animation {
public:
    /// Sets the position to catch up with, after the events that led to it.
    void follow(const Position& position, std::optional<Hand> hand, const Events& events = {});

    void advance(Seconds time);

    /// Shows the end at once, for reduced motion.
    void finish();

    /// Since the last call.
    Happenings takeHappenings();

    [[nodiscard]] bool running() const { return motion_.moving() || confetti_; }
    [[nodiscard]] const Motion& motion() const { return motion_; }

    /// Its age, once the last disc has landed.
    [[nodiscard]] std::optional<Seconds> confetti() const {
        return motion_.moving() ? std::nullopt : confetti_;
    }

private:
    Position position_;
    Motion motion_;
    std::optional<Seconds> confetti_;
    bool refused_ = false;
    bool won_ = false;
};

} // namespace hanoi::scene
