#pragma once

#include <map>

#include <QTimer>

#include "host/host.hpp"
#include "play/actions.hpp"
#include "window/board_widget.hpp"
#include "window/message_card.hpp"
#include "window/page.hpp"
#include "window/result_card.hpp"
#include "window/review_view.hpp"
#include "window/score_header.hpp"
#include "window/setup_controls.hpp"
#include "window/transport.hpp"

namespace hanoi::window {

/// The game: sends intents to the host and shows what comes back.
class PlayPage : public Page {
public:
    /// The window carries out the actions that are not about the board.
    PlayPage(Look& look, Host& host, std::function<void(Action)> performInWindow);

    /// Shows the host's game after these events.
    void display(const Events& events);
    void say(const words::Message& message);

    ~PlayPage() override { host_.onSearchDone({}); }

    /// Shows a review in place of the game, until the player goes back.
    void review(Replay replay, std::span<const std::string> notes = {});

    void start(const Setup& setup);
    void perform(Action action);

    bool pressKey(const QKeyEvent& event) override;

    [[nodiscard]] QWidget* barControls() const override { return setup_; }
    [[nodiscard]] const Watch* watch() const { return transport_ != nullptr ? transport_->watch() : nullptr; }
    [[nodiscard]] ReviewView* reviewView() const { return review_; }
    [[nodiscard]] BoardWidget* board() const { return board_; }
    [[nodiscard]] const words::Message& message() const { return card_->message(); }

private:
    void send(const Intent& intent);
    void tick();
    void arrange();
    void beginWatch(Watch watch);
    void displayWatch();
    void closeWatch();
    Events takeOver();
    void setWatching(bool watching);
    void setReviewing(bool reviewing);
    void tryAgain(const Replay& replay, std::size_t moves);

    Look& look_;
    Host& host_;
    std::function<void(Action)> performInWindow_;
    SetupControls* setup_;
    ScoreHeader* header_;
    BoardWidget* board_;
    ResultCard* result_;
    MessageCard* card_;
    Button* takeOver_;
    Button* closeWatch_;
    QWidget* game_;
    Transport* transport_ = nullptr; // these two are made when they are first needed
    ReviewView* review_ = nullptr;
    std::map<Action, Button*> buttons_;
    QTimer clock_;
};

} // namespace hanoi::window
