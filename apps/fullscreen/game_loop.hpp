#pragma once

#include "fullscreen/errands.hpp"
#include "fullscreen/table.hpp"
#include "scene/board/animation.hpp"

namespace hanoi::fullscreen {

/// Draws the host's game and turns input into intents. It sleeps unless something moves or the clock runs.
class GameLoop {
public:
    GameLoop(Screen& screen, Host& host, const Style& style);

    /// From the events that began the game until the player leaves.
    void run(const Events& beginning);

private:
    [[nodiscard]] Canvas draw() const;
    [[nodiscard]] std::optional<Duration> untilNextPicture() const;
    void animate(const Events& events);

    void press(Key key);
    bool steerWatch(Key key);
    void steerGame(Key key);
    void point(const Input& input);
    void pick(Peg peg);

    void send(const Intent& intent);
    void closeWatch();
    bool takeOver();
    void tell(const Events& events);
    void setInSight(bool inSight);
    void away(const std::function<void()>& errand);

    Screen& screen_;
    Host& host_;
    const Style& style_;
    Errands errands_;
    bool reducedMotion_;
    scene::Animation animation_;
    Instant drawn_;
    words::Message message_;
    std::optional<Watch> watch_;
    Instant nextStep_;              // of the Watch
    std::optional<Peg> aim_;        // of the arrow keys or the mouse
    std::optional<double> dragged_; // in pegs from the first, while the button that lifted the disc is down
    bool away_ = false;
};

} // namespace hanoi::fullscreen
