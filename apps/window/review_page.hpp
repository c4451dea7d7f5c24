#pragma once

#include "scene/figures/chart.hpp"
#include "window/board_widget.hpp"
#include "window/button.hpp"
#include "window/message_card.hpp"
#include "window/page.hpp"

class QListWidget;

namespace hanoi::window {

/// Goes through a game: its board at any move, the chart of the distance, the map, and the wasted moves.
class ReviewPage : public Page {
public:
    explicit ReviewPage(Look& look);

    void display(const app::View& view, const Events& events) override;
    bool pressKey(const QKeyEvent& event) override;
    [[nodiscard]] QWidget* barControls() const override { return exits_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();
    void showSide();
    void displayJudgement(const app::ReviewView& view);
    [[nodiscard]] scene::Scene drawMap(scene::Size size) const;

    Look& look_;
    std::shared_ptr<const Review> review_;
    std::shared_ptr<const app::Buttons> slips_;
    scene::Chart chart_;
    std::vector<Position> path_; // empty if the game has no map
    std::size_t moves_ = 0;
    Text* title_;
    Text* summary_;
    Text* notes_;
    BoardWidget* board_;
    Canvas* chartView_;
    Canvas* mapView_;
    QListWidget* wasted_;
    Card* side_;
    MessageCard* card_;
    Button* back_;
    Button* forward_;
    Button* nextSlip_;
    Button* takeOver_;
    Button* close_;
    Button* new_;
    QWidget* exits_;
};

} // namespace hanoi::window
