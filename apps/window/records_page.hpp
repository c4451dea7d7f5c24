#pragma once

#include <span>

#include "host/host.hpp"
#include "window/inputs.hpp"
#include "window/page.hpp"

class QScrollArea;

namespace hanoi::window {

/// A star for each tower that was solved perfectly, and the best games of each puzzle.
class RecordsPage : public Page {
public:
    RecordsPage(Look& look, Host& host, std::function<void(const Setup&)> start);

    /// Reads the records again: another program may have added some.
    void refresh();

    bool pressKey(const QKeyEvent& event) override;

    [[nodiscard]] QWidget* barControls() const override { return name_; }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void paintEvent(QPaintEvent* event) override;

private:
    void tell(std::string_view note);
    void rename();
    void addTowers(std::span<const Record> records, QBoxLayout* column);
    void addPuzzles(std::span<const Record> records, QBoxLayout* column);
    QWidget* puzzleCard(std::span<const Record> records);
    QWidget* emptyCard();

    Look& look_;
    Host& host_;
    std::function<void(const Setup&)> start_;
    Field* name_;
    Text* note_;
    QScrollArea* scroll_;
    QWidget* lists_ = nullptr;
    std::size_t puzzlesShown_;
};

} // namespace hanoi::window
