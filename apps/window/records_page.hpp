#pragma once

#include "window/inputs.hpp"
#include "window/page.hpp"

class QScrollArea;

namespace hanoi::window {

/// The stars of each tower and each kind of game, and the best games of each puzzle.
class RecordsPage : public Page {
public:
    explicit RecordsPage(Look& look);

    void display(const app::View& view, const Events& events) override;
    bool pressKey(const QKeyEvent& event) override;
    [[nodiscard]] QWidget* barControls() const override { return name_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void rebuild(const app::RecordsView& view);
    QWidget* questCard(const app::Buttons& quests);
    QWidget* tileCard(const std::vector<app::RecordTile>& shown, int across);
    QWidget* puzzleCard(const app::PuzzleRecords& puzzle);
    QLayout* recordRow(const app::RecordRow& record);
    QWidget* emptyCard();

    Look& look_;
    Field* name_;
    Text* note_;
    QScrollArea* scroll_;
    QWidget* lists_ = nullptr;
    std::vector<std::string> listed_; // all that lists_ says, but for the holders' names
    std::vector<Text*> holders_;
};

} // namespace hanoi::window
