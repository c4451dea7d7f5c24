#pragma once

#include "app/view.hpp"
#include "window/parts.hpp"

namespace hanoi::window {

/// The goal and the rule on the left; moves, minimum and time on the right.
class ScoreHeader : public QWidget {
public:
    explicit ScoreHeader(Look& look);

    void display(const app::PlayView& view);

private:
    struct Figure {
        Text* value;
        Text* caption;
    };

    Figure addFigure(Look& look, QBoxLayout* row);
    [[nodiscard]] std::size_t goalsPictured() const;
    [[nodiscard]] scene::Scene drawGoals(scene::Size size) const;
    void fitGoals();
    [[nodiscard]] scene::Scene drawStarGoals(scene::Size size) const;

    Look& look_;
    std::optional<Puzzle> pictured_;
    QWidget* picture_;
    Canvas* goals_;
    Text* goalsCaption_;
    Text* goal_;
    Text* rule_;
    std::vector<app::StarGoal> starGoals_;
    std::string starRule_;
    Canvas* stars_;
    std::array<Figure, 3> figures_{};
};

} // namespace hanoi::window
