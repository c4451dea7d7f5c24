#pragma once

#include "fullscreen/pages.hpp"
#include "scene/board/controller.hpp"

namespace hanoi::fullscreen {

/// Draws the application's view and turns input into commands. It sleeps unless something moves or the clock
/// runs.
class GameLoop {
public:
    GameLoop(Screen& screen, app::App& app, const Style& style)
        : screen_(screen), app_(app), style_(style), pages_(screen, app, style) {}

    /// From the events that began the game until the player leaves.
    void run(Events beginning);

private:
    /// Shows one picture, and obeys one input.
    void play(const app::View& view, const app::PlayView& page);

    Key latinKey(Key key);
    void press(Key key, const app::PlayView& page);
    bool steerWatch(Key key, const app::FilmView& film);
    void steerGame(Key key, const app::PlayView& page);
    void point(const Input& input, const app::PlayView& page);

    void click(const app::Button& button);
    void handle(std::optional<DiscIntent> intent);
    void open(const app::Open& what);
    void serve(const app::Request& request);
    void awayFromBoard(const std::function<void()>& visit);
    std::optional<app::Request> send(const app::Command& command);
    void take(const Events& events);

    Screen& screen_;
    app::App& app_;
    const Style& style_;
    Pages pages_;
    scene::BoardController board_;
    std::string letter_; ///< the bytes of the last one outside ASCII
    Events unshown_;     ///< since the last picture of the board
};

} // namespace hanoi::fullscreen
