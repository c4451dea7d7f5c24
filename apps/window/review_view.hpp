#pragma once

#include <functional>
#include <memory>

#include "host/background.hpp"
#include "scene/figures/chart.hpp"
#include "window/board_widget.hpp"
#include "window/button.hpp"
#include "window/message_card.hpp"

class QListWidget;

namespace hanoi::window {

/// Goes through a game: its board at any move, the chart of the distance, the map, and the wasted moves.
class ReviewView : public QWidget {
public:
    struct Exits {
        std::function<void(const Replay&, std::size_t moves)> tryAgain;
        std::function<void()> back;
    };

    ReviewView(Look& look, Exits exits);

    /// Shows the moves at once, and their judgement when the solver has it.
    void open(Replay replay, Solver solver, std::span<const std::string> notes);

    void say(const words::Message& message) { card_->say(message); }
    bool pressKey(const QKeyEvent& event);

    [[nodiscard]] BoardWidget* board() const { return board_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();
    void showSide();
    [[nodiscard]] scene::Scene drawMap(scene::Size size) const;
    void present(Review review);
    void goTo(std::size_t moves);
    void goToNextWasted();

    Look& look_;
    Exits exits_;
    Review review_{{Puzzle::standard(1)}};
    scene::Chart chart_;
    std::vector<Position> path_; // empty if the game has no map
    std::size_t cursor_ = 0;
    Text* title_;
    Text* summary_;
    Text* notes_;
    BoardWidget* board_;
    Canvas* chartView_;
    Canvas* mapView_;
    QListWidget* wasted_;
    Card* side_;
    MessageCard* card_;
    Button* nextWasted_;
    Button* tryAgain_;
    std::unique_ptr<Background<Review>> judging_;
};

} // namespace hanoi::window
