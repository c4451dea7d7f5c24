#pragma once

#include "fullscreen/page.hpp"
#include "host/host.hpp"
#include "lines/dialogue.hpp"

namespace hanoi::fullscreen {

/// What an errand has done to the game, and what is left to tell the player.
struct Report {
    Events events;
    std::optional<words::Message> message;
};

/// Everything that takes the place of the board for a while: menus, and pages of line mode's text.
class Errands {
public:
    Errands(Screen& screen, Host& host, const Style& style) : screen_(screen), host_(host), style_(style) {}

    /// The key of the item that was chosen, as if it had been pressed in the game.
    Key chooseFromMenu();

    /// For the key of an item that is no action of the game itself, or of one that opens a page.
    [[nodiscard]] static bool knows(char key);
    Report run(char key);

    Report review(const Replay& replay, const Solver& solver, std::span<const std::string> notes = {});
    void learn(std::optional<std::size_t> chapter);

    /// False if the player closes the page instead.
    bool askName();
    std::optional<Setup> chooseLevel();
    std::optional<Count> askMove(const Watch& watch);

private:
    Report newGame();
    void help();

    /// Runs a part of line mode. Typing quit there leaves the game, and Esc only the page.
    Report converse(Page page, const std::function<Handback(Dialogue&)>& part);
    void display(std::string_view title, const std::function<void(Dialogue&)>& part);

    Screen& screen_;
    Host& host_;
    const Style& style_;
};

} // namespace hanoi::fullscreen
