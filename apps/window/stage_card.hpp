#pragma once

#include "window/board_widget.hpp"
#include "window/code_panel.hpp"
#include "window/film_controls.hpp"

namespace hanoi::window {

/// A step's board, the figure that goes with it, and the controls of its film.
class StageCard : public Card {
public:
    explicit StageCard(Look& look);

    void display(const lesson::StageView& view, const std::optional<app::FilmView>& film,
                 const Events& events);

    /// Call it before display().
    void displayCode(const std::optional<app::CodeView>& code);

    [[nodiscard]] CodePanel* code() const { return code_; }
    [[nodiscard]] BoardWidget* board() const { return board_; }
    [[nodiscard]] FilmControls* film() const { return film_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] double unit() const;
    void arrange();

    Look& look_;
    std::optional<lesson::StageView> view_;
    BoardWidget* board_;
    Canvas* companion_;
    FilmControls* film_;
    CodePanel* code_ = new CodePanel(look_);
};

} // namespace hanoi::window
