#include "window/keyboard.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QWindow>

namespace hanoi::window {

namespace {

struct KeyRow {
    quint32 firstCode; ///< as X11 and Wayland number the keys
    std::string_view keys;
};

constexpr std::array<KeyRow, 4> usKeyboard{
    {{10, "1234567890"}, {24, "QWERTYUIOP"}, {38, "ASDFGHJKL"}, {52, "ZXCVBNM"}}};

std::optional<QChar> usKeyAt(quint32 code) {
    for (const auto& [firstCode, keys] : usKeyboard)
        if (code >= firstCode && code - firstCode < keys.size())
            return QChar(keys[code - firstCode]);
    return std::nullopt;
}

bool typingInField() {
    return qobject_cast<QLineEdit*>(QApplication::focusWidget()) != nullptr;
}

std::optional<QChar> keyByPosition(const QKeyEvent& event) {
    const bool control = event.modifiers().testFlag(Qt::ControlModifier);
    const auto there = usKeyAt(event.nativeScanCode());
    if (!there || event.key() >= Qt::Key_Escape || (typingInField() && !control))
        return std::nullopt;
    const auto typed = static_cast<char32_t>(event.key());
    // Greek and Hebrew have signs in the places of Q and W.
    const bool displaced =
        (there == 'Q' && (typed == ';' || typed == '/')) || (there == 'W' && typed == '\'');
    if (there->isLetter())
        return displaced || QChar::script(typed) > QChar::Script_Latin ? there : std::nullopt;
    const bool plain = typed < 0x80 && QChar::isLetterOrNumber(typed);
    const bool zooms = control && (typed == '+' || typed == '-');
    return plain || zooms || event.modifiers().testFlag(Qt::ShiftModifier) ? std::nullopt : there;
}

class KeyFilter : public QObject {
public:
    KeyFilter(QObject* parent, std::function<bool()> undoRepeats)
        : QObject(parent), undoRepeats_(std::move(undoRepeats)) {}

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::KeyPress)
            return false;
        const auto& key = *static_cast<QKeyEvent*>(event);
        const auto meant = keyByPosition(key);
        if (!meant)
            return key.isAutoRepeat() && !repeats(key);
        const bool control = key.modifiers().testFlag(Qt::ControlModifier);
        QKeyEvent instead(QEvent::KeyPress, meant->unicode(), key.modifiers(),
                          control ? QString() : QString(meant->toLower()), key.isAutoRepeat());
        QApplication::sendEvent(watched, &instead);
        return true;
    }

private:
    [[nodiscard]] bool repeats(const QKeyEvent& event) const {
        switch (event.key()) {
        case Qt::Key_Left:
        case Qt::Key_Right:
        case Qt::Key_Up:
        case Qt::Key_Down:
        case Qt::Key_PageUp:
        case Qt::Key_PageDown:
        case Qt::Key_Tab:
        case Qt::Key_Backtab:
        case Qt::Key_Backspace:
        case Qt::Key_Delete: return true;
        default: break;
        }
        if (typingInField() && !event.text().isEmpty() && event.text().front().isPrint())
            return true;
        const auto action = actionOf(event);
        return action == Action::redo || (action == Action::undo && undoRepeats_());
    }

    std::function<bool()> undoRepeats_;
};

} // namespace

std::optional<Action> actionOf(const QKeyEvent& event) {
    const auto modifiers = event.modifiers() & ~Qt::KeypadModifier;
    if (event.matches(QKeySequence::Redo) ||
        (event.key() == Qt::Key_Z && modifiers == (Qt::ControlModifier | Qt::ShiftModifier)) ||
        (event.key() == Qt::Key_Y && modifiers == Qt::ControlModifier))
        return Action::redo;
    if (event.matches(QKeySequence::Undo))
        return Action::undo;
    if (modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    // A stray Q beside A must not close the window; Ctrl+Q does.
    const auto action = actionNamed(event.text().toStdString());
    return action == Action::quit ? std::nullopt : action;
}

void filterKeys(QWidget& window, std::function<bool()> undoRepeats) {
    window.windowHandle()->installEventFilter(new KeyFilter(&window, std::move(undoRepeats)));
}

} // namespace hanoi::window
