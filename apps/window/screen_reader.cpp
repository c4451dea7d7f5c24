#include "window/screen_reader.hpp"

#include <QAccessibleWidget>

#include "window/convert.hpp"

namespace hanoi::window {

namespace {

class Exposed : public QAccessibleWidget {
public:
    Exposed(QWidget* widget, QAccessible::Role role, std::function<std::string()> name)
        : QAccessibleWidget(widget, role), name_(std::move(name)) {}

    [[nodiscard]] QString text(QAccessible::Text which) const override {
        return which == QAccessible::Name && name_ ? qt(name_()) : QAccessibleWidget::text(which);
    }

private:
    std::function<std::string()> name_;
};

class ExposedTab : public QAccessibleWidget {
public:
    explicit ExposedTab(QAbstractButton* button)
        : QAccessibleWidget(button, QAccessible::PageTab), button_(button) {}

    [[nodiscard]] QString text(QAccessible::Text which) const override {
        return which == QAccessible::Name ? button_->text() : QAccessibleWidget::text(which);
    }

    [[nodiscard]] QAccessible::State state() const override {
        QAccessible::State state = QAccessibleWidget::state();
        state.selectable = true;
        state.selected = button_->isChecked();
        return state;
    }

    [[nodiscard]] QStringList actionNames() const override {
        return QStringList(pressAction()) + QAccessibleWidget::actionNames();
    }

    void doAction(const QString& name) override {
        if (name == pressAction())
            button_->click();
        else
            QAccessibleWidget::doAction(name);
    }

private:
    QAbstractButton* button_;
};

} // namespace

void expose(QWidget* widget, QAccessible::Role role, std::function<std::string()> name) {
    QAccessible::registerAccessibleInterface(new Exposed(widget, role, std::move(name)));
}

void exposeAsTab(QAbstractButton* button) {
    // While a screen reader listens, Qt has already described it as a button.
    QAccessible::deleteAccessibleInterface(
        QAccessible::uniqueId(QAccessible::queryAccessibleInterface(button)));
    QAccessible::registerAccessibleInterface(new ExposedTab(button));
}

/// Qt 6.4 has no event for announcements, and its events for a changed name lack the text, so Orca stays
/// silent on them. Orca does read a notification that appears; inside a status bar, without any preamble.
Announcer::Announcer(QWidget* window) : QWidget(window) {
    auto* notification = new QWidget(this);
    expose(this, QAccessible::StatusBar);
    expose(notification, QAccessible::Notification);
    setObjectName("announcer");
    resize(0, 0);
    later_.setSingleShot(true);
    connect(&later_, &QTimer::timeout, this, [this, notification] {
        notification->setAccessibleName(text_);
        QAccessibleEvent appeared(notification, QAccessible::ObjectShow);
        QAccessible::updateAccessibility(&appeared);
    });
}

void Announcer::say(std::string_view text) {
    if (text.empty())
        return;
    text_ = qt(text);
    // Once the focus has settled, because a change of focus cuts speech short.
    later_.start();
}

void announce(const QWidget* source, std::string_view text) {
    if (auto* announcer = dynamic_cast<Announcer*>(source->window()->findChild<QWidget*>("announcer")))
        announcer->say(text);
}

} // namespace hanoi::window
