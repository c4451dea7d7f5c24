#pragma once

#include <functional>

#include "app/actions.hpp"

class QKeyEvent;
class QWidget;

namespace hanoi::window {

/// The action that a key stands for beside a board.
std::optional<Action> actionOf(const QKeyEvent& event);

/// Prepares every key before a widget of this window gets it. The window must have its handle.
///
/// Outside text fields, a letter of another script, or a sign on the row of digits, becomes what a US
/// keyboard has in its place. A held key repeats only if it types, steps or scrolls; Undo repeats while
/// `undoRepeats()`.
void filterKeys(QWidget& window, std::function<bool()> undoRepeats);

} // namespace hanoi::window
