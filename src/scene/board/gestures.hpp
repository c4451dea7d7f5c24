#pragma once

#include <optional>

#include "play/events.hpp"
#include "play/intents.hpp"
#include "scene/board/motion.hpp"
#include "scene/board/pointer.hpp"

namespace hanoi::scene {

/// Turns the pointer and the arrow keys into intents. Dragging, clicking and keys share one selection:
/// the session's held disc.
class Gestures {
public:
    /// Call after every change of the game.
    void follow(const Position& position, std::optional<Held> held, std::size_t pegs);

    std::optional<DiscIntent> press(Point point, const Layout& layout, Pointer pointer = Pointer::mouse);
    void move(Point point, const Layout& layout);
    std::optional<DiscIntent> release(Point point, const Layout& layout);
    void leave();

    /// Moves the aim by the keyboard, round from the last peg to the first.
    void step(int pegsToTheRight);
    DiscIntent pick(Peg peg);
    DiscIntent pickAimed() { return pick(aim_.value_or(Peg::a)); }

    /// The column that the pointer or the arrow keys are on.
    [[nodiscard]] std::optional<Peg> aim() const { return aim_; }
    [[nodiscard]] bool byKeyboard() const { return byKeyboard_; }
    [[nodiscard]] std::optional<Hand> hand(const Layout& layout) const;

private:
    enum class Stage : std::uint8_t { pressed, slidingOnPeg, free };

    struct Drag {
        Point origin;
        Point pointer;
        Point grip; // from the disc's centre to the pointer
        double slack;
        Stage stage = Stage::pressed;
    };

    Position position_;
    std::optional<Held> held_;
    std::size_t pegs_ = 0;
    std::optional<Drag> drag_;
    std::optional<Peg> aim_;
    bool byKeyboard_ = false;
};

} // namespace hanoi::scene
