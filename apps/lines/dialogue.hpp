#pragma once

#include <span>

#include "app/reply.hpp"
#include "coach/review.hpp"
#include "lesson/exercise.hpp"
#include "lines/console.hpp"
#include "text_art/towers.hpp"
#include "words/game.hpp"

namespace hanoi {

/// Prose, pictures and questions on a console, fitted to its width and its characters.
class Dialogue {
public:
    /// Without a style it is spoken: sentences take the place of pictures, and none is broken or coloured.
    Dialogue(Console& console, std::optional<Style> style) : console_(console), style_(std::move(style)) {}

    [[nodiscard]] bool spoken() const { return !style_; }
    [[nodiscard]] bool atATerminal() const { return !console_.abilities().piped; }

    void say(std::string_view paragraph, words::Tone tone = words::Tone::plain);
    void say(const words::Message& message);
    void say(const Problem& problem);
    void skipLine();

    /// Says the application's remarks, and gives the events for the caller to tell.
    Events relay(const app::Reply& reply);

    /// Indented, with a blank line before and after.
    void list(std::span<const std::string> items);

    /// Every picture of line mode is shown by this, or by one of the next four.
    void showBoard(const Position& position, const Puzzle& puzzle, std::optional<Held> held = {});

    /// False, and nothing is shown, if the goals are towers, which every board marks.
    bool showGoals(const Puzzle& puzzle);

    /// The distance to the goal over the moves, which must have been judged.
    void showChart(const Review& review);

    /// The board of a step of the lesson, with its figure. Spoken, it is only what has changed since
    /// `before`.
    void showStage(const lesson::StageView& view, const std::optional<Position>& before);

    /// The path of a game on the map of all positions, if it is small and has three pegs.
    void showMap(const Replay& replay);

    /// What showStage() shows, unless it is spoken.
    [[nodiscard]] Picture paintStage(const lesson::StageView& view) const;

    /// The rows of the screen that showStage() or saying each paragraph would take.
    [[nodiscard]] std::size_t rowsFor(const lesson::StageView& view) const {
        return paintStage(view).size() + 1;
    }
    [[nodiscard]] std::size_t rowsFor(std::span<const std::string> paragraphs) const;

    /// The answer without control characters or surrounding spaces, or nothing once the player has left.
    std::optional<std::string> ask(std::string_view question);

    /// The same, where quit leaves too.
    std::optional<std::string> askCommand(std::string_view question);

    [[nodiscard]] bool left() const { return left_; }
    void leave() { left_ = true; }

    [[nodiscard]] Console& console() const { return console_; }

private:
    [[nodiscard]] TowerOptions towerOptions(const Puzzle& puzzle, std::optional<Held> held) const;
    [[nodiscard]] std::string spelled(std::string_view prose) const;
    [[nodiscard]] std::string wrapped(std::string_view paragraph) const;

    Console& console_;
    std::optional<Style> style_;
    bool left_ = false;
};

} // namespace hanoi
