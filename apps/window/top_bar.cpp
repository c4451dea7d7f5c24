#include "window/top_bar.hpp"

#include <QPainter>

#include "scene/figures/logo.hpp"
#include "window/painting.hpp"
#include "window/screen_reader.hpp"
#include "words/actions.hpp"
#include "words/controls.hpp"

namespace hanoi::window {

QIcon appIcon() {
    constexpr int side = 128;
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint(painter, scene::drawLogo({side, side}));
    painter.end();
    return picture;
}

TopBar::TopBar(Look& look, const std::function<void()>& help, const std::function<void(QMenu&)>& fillMenu)
    : Canvas(look,
             [&look](scene::Size size) {
                 return scene::Scene{
                     scene::Box{{0, 0, size.width, size.height}, 0, {{look.theme().line}}},
                     scene::Box{{0, 0, size.width, size.height - 1}, 0, {{look.theme().card}}}};
             }),
      look_(look), tabRow_(look.row(nullptr, 0)), controlRow_(look.row(nullptr, 0)) {
    auto* mark = new Canvas(look, scene::drawLogo);
    auto* howTo = new Button(look, Glyph::help, words::caption::howToPlay, help);
    auto* menu = new Button(look, Glyph::menu, words::caption::menu, [] {});
    connect(menu, &Button::clicked, this, [&look, menu, fillMenu] { popUp(look, menu, fillMenu); });

    auto* tabList = new QWidget;
    expose(tabList, QAccessible::PageTabList);
    tabList->setLayout(tabRow_);

    QBoxLayout* row = look.row(this, 8);
    row->addWidget(mark);
    row->addWidget(tabList);
    row->addStretch();
    row->addLayout(controlRow_);
    row->addWidget(howTo);
    row->addWidget(menu);
    look.watch(this, [this, row, mark, howTo] {
        const bool wide = !look_.narrow();
        row->setContentsMargins(wide ? QMargins(28, 10, 24, 10) * look_.scale() : QMargins(6, 4, 6, 5));
        tabRow_->setContentsMargins(wide ? look_.px(20) : 0, 0, 0, 0);
        tabRow_->setSpacing(wide ? look_.px(6) : 0);
        mark->setFixedWidth(look_.px(30));
        mark->setVisible(wide);
        howTo->setVisible(wide);
    });
}

void TopBar::addTab(std::string_view label, std::function<void()> chosen) {
    auto* button = new Button(look_, label, std::move(chosen), Button::Kind::bare);
    button->setCheckable(true);
    exposeAsTab(button);
    tabRow_->addWidget(button);
    tabs_.push_back(button);
}

void TopBar::addControls(QWidget* controls) {
    controlRow_->addWidget(controls);
    controls->hide();
    controls_.push_back(controls);
}

void TopBar::select(std::size_t tab, const QWidget* controls) {
    for (Button* button : tabs_)
        button->setChecked(button == tabs_.at(tab));
    for (QWidget* some : controls_)
        some->setVisible(some == controls);
}

} // namespace hanoi::window
