#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "app/command.hpp"

namespace hanoi::window {

/// Carries a command from any widget to its window.
struct CommandEvent : QEvent {
    explicit CommandEvent(app::Command sent) : QEvent(QEvent::User), command(std::move(sent)) {}

    app::Command command;
};

/// The window shows the outcome before this returns, unless it is busy showing another.
inline void send(const QWidget* from, app::Command command) {
    CommandEvent event(std::move(command));
    QCoreApplication::sendEvent(from->window(), &event);
}

} // namespace hanoi::window
