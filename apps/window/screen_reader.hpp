#pragma once

#include <functional>
#include <string>
#include <string_view>

#include <QAbstractButton>
#include <QAccessible>
#include <QTimer>
#include <QWidget>

namespace hanoi::window {

/// Gives a new widget its role, and perhaps a name that is worked out only when someone asks for it.
void expose(QWidget* widget, QAccessible::Role role, std::function<std::string()> name = {});

/// Presents a checkable button as a tab, which is selected while the button is checked.
void exposeAsTab(QAbstractButton* button);

/// Has a screen reader say a text, wherever the focus is. Of several in answer to one input, the last is
/// said.
class Announcer : public QWidget {
public:
    explicit Announcer(QWidget* window);

    void say(std::string_view text);

private:
    QString text_;
    QTimer later_;
};

/// Through the announcer of the widget's window.
void announce(const QWidget* source, std::string_view text);

} // namespace hanoi::window
