#pragma once

#include <QWidget>

namespace hanoi::window {

/// What one tab of the window shows.
class Page : public QWidget {
public:
    /// Handles a key that no focused widget wanted. False if it means nothing here.
    virtual bool pressKey(const QKeyEvent& event) = 0;

    /// This page's part of the top bar.
    [[nodiscard]] virtual QWidget* barControls() const = 0;
};

} // namespace hanoi::window
