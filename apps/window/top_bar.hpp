#pragma once

#include <QIcon>

#include "window/button.hpp"
#include "window/parts.hpp"

namespace hanoi::window {

QIcon appIcon();

/// The pages' tabs on the left; the current page's controls and the menu on the right.
class TopBar : public Canvas {
public:
    TopBar(Look& look, const std::function<void()>& help, const std::function<void(QMenu&)>& fillMenu);

    void addTab(std::string_view label, std::function<void()> chosen);
    void addControls(QWidget* controls);

    /// Marks a tab, and shows these controls alone.
    void select(std::size_t tab, const QWidget* controls);

private:
    Look& look_;
    QBoxLayout* tabRow_;
    QBoxLayout* controlRow_;
    std::vector<Button*> tabs_;
    std::vector<QWidget*> controls_;
};

} // namespace hanoi::window
