#pragma once

#include "window/inputs.hpp"
#include "window/page.hpp"

class QScrollArea;

namespace hanoi::window {

/// Today's puzzle beside the calendar.
class DailyPage : public Page {
public:
    explicit DailyPage(Look& look);

    void display(const app::View& view, const Events& events) override;
    bool pressKey(const QKeyEvent& event) override;
    [[nodiscard]] QWidget* barControls() const override { return noControls_; }

private:
    class DayButton;

    QWidget* todayCard();
    QWidget* calendarCard();

    Look& look_;
    app::DailyView daily_;
    QWidget* noControls_;
    Text* streak_;
    Text* date_;
    Text* about_;
    ButtonRow* buttons_;
    Stepper* month_;
    QScrollArea* scroll_;
    std::array<Text*, 7> weekdays_{};
    std::array<DayButton*, 42> cells_{}; // six weeks
};

} // namespace hanoi::window
