#pragma once

#include "window/film_controls.hpp"
#include "window/message_card.hpp"
#include "window/page.hpp"
#include "window/result_card.hpp"
#include "window/score_header.hpp"

namespace hanoi::window {

/// The game, and Watch.
class PlayPage : public Page {
public:
    explicit PlayPage(Look& look);

    void display(const app::View& view, const Events& events) override;
    bool pressKey(const QKeyEvent& event) override { return board_->pressPegKey(event); }
    [[nodiscard]] QWidget* barControls() const override { return setup_; }

private:
    void arrangeSetup();
    void setWatching(bool watching);

    Look& look_;
    QWidget* setup_;
    Button* kind_;
    app::Buttons kinds_;
    Stepper* size_;
    Button* new_;
    ScoreHeader* header_;
    BoardWidget* board_;
    ResultCard* result_;
    MessageCard* card_;
    ButtonRow* gameButtons_;
    ButtonRow* watchButtons_;
    FilmControls* film_ = nullptr; // made on first use
    bool watching_ = false;
};

} // namespace hanoi::window
