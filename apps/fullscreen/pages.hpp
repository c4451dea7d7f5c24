#pragma once

#include "app/app.hpp"
#include "fullscreen/text_page.hpp"
#include "lines/dialogue.hpp"

namespace hanoi::fullscreen {

/// What takes the place of the board for a while, mostly in line mode's text.
class Pages {
public:
    Pages(Screen& screen, app::App& app, const Style& style) : screen_(screen), app_(app), style_(style) {}

    /// The application's sheet, or its page other than the game's, until it is closed. Gives what has
    /// happened to the game meanwhile.
    Events show(const app::View& view);

    /// Neither closes the application's page, so that the program can end there without a game.
    Events review(const app::Reply& opening = {});
    void learn(const app::Reply& opening = {});

    /// False if the player closes the page instead.
    bool askName();
    std::optional<Count> askMove(const Watch& watch);
    std::optional<app::Open> askWhatToOpen();
    /// Gives how it has ended, unless the player has thought better of it.
    std::optional<words::Message> save(std::string_view saved);
    void showCode(std::string_view code);
    void showResult(std::string_view result);

private:
    Events newGame(const app::NewGameView& sheet);
    bool proposeCode();
    void help(const app::HelpView& view);

    /// Runs a part of line mode, and gives its last words if they have not been on the screen. Typing quit
    /// there leaves the game, and Esc only the page.
    std::optional<words::Message> converse(TextPage page, const std::function<void(Dialogue&)>& part);
    void display(std::string_view title, const std::function<void(Dialogue&)>& part);

    Screen& screen_;
    app::App& app_;
    const Style& style_;
};

} // namespace hanoi::fullscreen
