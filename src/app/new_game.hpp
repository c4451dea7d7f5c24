#pragma once

#include "app/view.hpp"

namespace hanoi::app {

Button buttonFor(Kind kind, const Setup& present);
/// `command` says what is to become of the game with one disc more or fewer.
Stepper discStepper(const Setup& setup, Command (*command)(const Setup&));

/// The sheet in which a game is put together before it starts.
class NewGame {
public:
    explicit NewGame(const Setup& present) : size_(present.puzzle()) { propose(present); }

    [[nodiscard]] const Setup& proposed() const { return setup_; }
    /// The last proposal that was no challenge, whose size is fixed. Another kind of game takes its size.
    [[nodiscard]] const Puzzle& size() const { return size_; }
    void propose(const Setup& setup);
    /// A wrong code leaves the last game that was proposed in view, and lets none start.
    void propose(const std::string& code);
    [[nodiscard]] NewGameView view() const;

private:
    Setup setup_;
    Puzzle size_;
    std::string code_;
    std::optional<Problem> problem_;
};

} // namespace hanoi::app
