#pragma once

#include "window/button.hpp"
#include "window/page.hpp"
#include "window/parts.hpp"

class QScrollArea;

namespace hanoi::window {

/// The map of the stages, with a real button on each.
class JourneyPage : public Page {
public:
    explicit JourneyPage(Look& look);

    void display(const app::View& view, const Events& events) override;
    bool pressKey(const QKeyEvent& event) override;
    [[nodiscard]] QWidget* barControls() const override { return controls_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Land;

    Look& look_;
    app::JourneyView journey_;
    QWidget* controls_;
    Button* daily_;
    Button* next_;
    Text* stars_;
    Text* note_;
    QScrollArea* scroll_;
    QBoxLayout* column_;
    std::vector<Land*> lands_;
};

} // namespace hanoi::window
