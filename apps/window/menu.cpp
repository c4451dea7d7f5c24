#include "window/menu.hpp"

#include "window/commands.hpp"
#include "window/convert.hpp"
#include "window/focus.hpp"

namespace hanoi::window {

Menu::Menu(Look& look, QWidget* anchor) : QMenu(anchor), look_(look) {
    using scene::Theme;
    setAttribute(Qt::WA_DeleteOnClose);
    setFont(look.font(15, QFont::Medium));
    const auto name = [&look](Role role) { return look.colour(role).name(); };
    setStyleSheet(
        QStringLiteral(
            "QMenu { background: %1; color: %2; border: 1px solid %3; padding: %6px; }"
            "QMenu::item { padding: %7px %8px; border: 2px solid transparent; border-radius: %6px; }"
            "QMenu::item:selected { background: %4; color: %5; border-color: %5; }"
            "QMenu::indicator { left: %6px; }"
            "QMenu::separator { height: 1px; background: %3; margin: %6px; }")
            .arg(name(&Theme::card), name(&Theme::text), name(&Theme::line), name(&Theme::accentTint),
                 name(&Theme::accent))
            .arg(look.px(6))
            .arg((look.targetSize() - fontMetrics().height() - 3) / 2)
            .arg(look.px(18)));
    connect(this, &QMenu::aboutToShow, anchor,
            [anchor] { send(anchor, app::Cover{app::Cover::By::menu, true}); });
    connect(this, &QMenu::aboutToHide, anchor,
            [anchor] { send(anchor, app::Cover{app::Cover::By::menu, false}); });
}

void Menu::add(const app::Button& button, const QKeySequence& keys) {
    addAction(qt(button.label), keys, this, [this, command = button.command] {
        send(parentWidget(), command);
    })->setEnabled(button.enabled);
}

void Menu::addChoices(const app::Buttons& buttons, bool withDetails) {
    for (app::Button button : buttons) {
        if (withDetails && !button.detail.empty())
            button.label += '\t' + button.detail;
        add(button);
        actions().back()->setCheckable(true);
        actions().back()->setChecked(button.chosen);
    }
}

void Menu::addMenuOf(std::string_view title, const app::Buttons& choices) {
    QMenu* inner = addMenu(qt(title));
    inner->setFont(font());
    for (const app::Button& choice : choices) {
        QAction* item = inner->addAction(qt(choice.label), this,
                                         [this, command = choice.command] { send(parentWidget(), command); });
        item->setCheckable(true);
        item->setChecked(choice.chosen);
    }
}

void Menu::open() {
    const QWidget* anchor = parentWidget();
    const QSize size = sizeHint();
    const bool low = anchor->mapTo(anchor->window(), QPoint()).y() > anchor->window()->height() / 2;
    const int y = low ? -size.height() - look_.px(4) : anchor->height() + look_.px(4);
    popup(anchor->mapToGlobal(QPoint(anchor->width() - size.width(), y)));
    if (keyboardInUse(*anchor))
        setActiveAction(actions().front());
}

} // namespace hanoi::window
