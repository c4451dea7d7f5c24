#pragma once

#include <functional>
#include <string>
#include <string_view>

#include <QAbstractButton>
#include <QAccessible>
#include <QWidget>

namespace hanoi::window {

/// Gives a new widget its role, and perhaps a name that is worked out only when someone asks for it.
void expose(QWidget* widget, QAccessible::Role role, std::function<std::string()> name = {});

/// Presents a checkable button as a tab, which is selected while the button is checked.
void exposeAsTab(QAbstractButton* button);

/// Has a screen reader say this, wherever the focus is, unless `source` is out of sight. Of several texts
/// in answer to one input, the last is said.
void announce(const QWidget* source, std::string_view text);

/// Makes announce() work in this window.
void addAnnouncer(QWidget* window);

} // namespace hanoi::window
