#pragma once

#include <QWidget>

#include "app/view.hpp"

namespace hanoi::window {

/// Draws one kind of app::View::page.
class Page : public QWidget {
public:
    /// The events are those that led to the view.
    virtual void display(const app::View& view, const Events& events) = 0;

    /// Handles a key that no focused widget wanted. False if it means nothing here.
    virtual bool pressKey(const QKeyEvent& event) = 0;

    /// This page's part of the top bar.
    [[nodiscard]] virtual QWidget* barControls() const = 0;
};

} // namespace hanoi::window
