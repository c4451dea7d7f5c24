#pragma once

#include "scene/board/animation.hpp"
#include "scene/board/board.hpp"
#include "scene/board/cue.hpp"
#include "scene/board/gestures.hpp"
#include "scene/board/tune.hpp"

namespace hanoi::scene {

enum class Cursor : std::uint8_t { arrow, grab, grabbing };

/// A board on a screen: its layout, the pointer on it and its discs in flight. Input gives an intent for the
/// application, whose answer comes back through show().
class BoardController {
public:
    /// The events are those that led to this board. One that is not playable lights no column and asks
    /// nothing.
    void show(Board board, bool playable, const Events& events = {});
    void resize(Size size);
    void setReducedMotion(bool reduced);

    std::optional<DiscIntent> press(Point point, Pointer pointer = Pointer::mouse);
    void move(Point point);
    std::optional<DiscIntent> release(Point point, Pointer pointer = Pointer::mouse);
    void leave();
    /// Moves the aim by the keyboard, round from the last peg to the first.
    void aimBy(int pegsToTheRight);
    /// By a key or a screen reader. Without a peg, the one that is aimed at.
    std::optional<DiscIntent> pick(std::optional<Peg> peg = {});
    /// For Esc, a second button or a lost focus.
    [[nodiscard]] std::optional<DiscIntent> letGo() const;

    /// While this is so, call advance() and draw for each frame.
    [[nodiscard]] bool animating() const { return animation_.running() || (board_.cue && cueAge_ < cueTime); }
    void advance(Seconds time) {
        cueAge_ += time;
        animation_.advance(time);
    }
    [[nodiscard]] Scene draw(const Theme& theme, bool focused) const;
    /// What is to sound now, after show() or advance(). `now` is by any steady clock.
    std::vector<sound::Sound> takeSounds(Seconds now);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] bool playable() const { return playable_; }
    [[nodiscard]] Layout layout() const { return layoutOf(board_, size_); }
    [[nodiscard]] const Animation& animation() const { return animation_; }
    [[nodiscard]] std::optional<Peg> aim() const { return playable_ ? gestures_.aim() : std::nullopt; }
    [[nodiscard]] Cursor cursor() const;

private:
    std::optional<DiscIntent> asked(std::optional<DiscIntent> intent);
    void follow(const Events& events = {});

    Board board_;
    Size size_{800, 450};
    Gestures gestures_;
    Animation animation_;
    Tune tune_;
    Seconds cueAge_{};
    bool playable_ = false;
    bool reducedMotion_ = false;
};

} // namespace hanoi::scene
