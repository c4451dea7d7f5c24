#pragma once

#include "window/board_widget.hpp"
#include "window/button.hpp"
#include "window/parts.hpp"

namespace hanoi::window {

/// Floats over the empty pegs of a game that has ended, with the result and the next step.
class ResultCard : public Card {
public:
    ResultCard(Look& look, BoardWidget* board);

    void display(const std::optional<app::ResultView>& result);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    Look& look_;
    BoardWidget* board_;
    Stars earned_ = 0;
    Canvas* stars_;
    Text* title_;
    Text* detail_;
    ButtonRow* buttons_;
};

} // namespace hanoi::window
