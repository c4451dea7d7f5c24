#include "window/top_bar.hpp"

#include <QPainter>

#include "scene/figures/logo.hpp"
#include "window/painting.hpp"
#include "window/screen_reader.hpp"
#include "words/actions.hpp"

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

TopBar::TopBar(Look& look, const std::function<void(QWidget*)>& openMenu)
    : Canvas(look,
             [&look](scene::Size size) {
                 return scene::Scene{
                     scene::Box{{0, 0, size.width, size.height}, 0, {{look.theme().line}}},
                     scene::Box{{0, 0, size.width, size.height - 1}, 0, {{look.theme().card}}}};
             }),
      look_(look), tabRow_(look.row(nullptr, 0)), controlRow_(look.row(nullptr, 0)),
      mute_(new Button(look, Glyph::sound)), help_(new Button(look, Glyph::help)) {
    auto* mark = new Canvas(look, scene::drawLogo);
    auto* menu = new Button(look, Glyph::menu);
    menu->setLabel(words::caption::menu);
    menu->onClick([menu, openMenu] { openMenu(menu); });

    auto* tabList = new QWidget;
    expose(tabList, QAccessible::PageTabList);
    tabList->setLayout(tabRow_);
    auto* controls = new QWidget;
    controls->setLayout(controlRow_);

    QBoxLayout* whole = look.column(this, 4);
    QBoxLayout* row = look.row(nullptr, 8);
    whole->addLayout(row);
    row->addWidget(mark);
    row->addWidget(tabList);
    row->addStretch(1);
    row->addWidget(mute_);
    row->addWidget(help_);
    row->addWidget(menu);
    look.watch(this, [this, whole, row, mark, controls] {
        const bool wide = !look_.narrow();
        whole->removeWidget(controls);
        row->removeWidget(controls);
        look_.upright() ? whole->addWidget(controls) : row->insertWidget(row->indexOf(mute_), controls);
        whole->setContentsMargins(wide ? QMargins(28, 10, 24, 10) * look_.scale() : QMargins(6, 4, 6, 5));
        tabRow_->setContentsMargins(wide ? look_.px(20) : 0, 0, 0, 0);
        tabRow_->setSpacing(wide ? look_.px(6) : 0);
        mark->setFixedWidth(look_.px(30));
        mark->setVisible(wide);
        help_->setVisible(wide);
        fitTabs();
    });
}

void TopBar::display(const app::View& view) {
    while (tabs_.size() < view.tabs.size()) {
        Button* tab = tabs_.emplace_back(new Button(look_, Glyph::none, Button::Kind::bare));
        tab->setCheckable(true);
        exposeAsTab(tab);
        tabRow_->addWidget(tab);
    }
    for (std::size_t index = 0; index < tabs_.size(); ++index)
        tabs_[index]->display(view.tabs[index]);
    mute_->setGlyph(view.settings.values.muted ? Glyph::muted : Glyph::sound);
    mute_->display(view.settings.mute);
    fitTabs();
    help_->display(view.button(Action::help));
}

void TopBar::fitTabs() {
    if (!tabs_.empty())
        tabs_.back()->setVisible(!look_.narrow());
}

void TopBar::showControls(QWidget* controls) {
    if (controls_ != nullptr)
        controls_->hide();
    if (controlRow_->indexOf(controls) < 0)
        controlRow_->addWidget(controls);
    controls_ = controls;
    controls->show();
}

} // namespace hanoi::window
