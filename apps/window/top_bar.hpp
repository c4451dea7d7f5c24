#pragma once

#include <QIcon>

#include "window/button.hpp"
#include "window/parts.hpp"

namespace hanoi::window {

QIcon appIcon();

/// The pages' tabs on the left; the current page's controls and the menu on the right.
class TopBar : public Canvas {
public:
    TopBar(Look& look, const std::function<void(QWidget* anchor)>& openMenu);

    void display(const app::View& view);

    /// In place of those of the page before.
    void showControls(QWidget* controls);

private:
    /// A narrow window leaves the last to the menu.
    void fitTabs();

    Look& look_;
    QBoxLayout* tabRow_;
    QBoxLayout* controlRow_;
    Button* mute_;
    Button* help_;
    std::vector<Button*> tabs_;
    QWidget* controls_ = nullptr;
};

} // namespace hanoi::window
