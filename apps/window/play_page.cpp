#include "window/play_page.hpp"

#include "scene/board/views.hpp"
#include "window/convert.hpp"
#include "window/menu.hpp"
#include "words/new_game.hpp"

namespace hanoi::window {

PlayPage::PlayPage(Look& look)
    : look_(look), setup_(new QWidget), kind_(new Button(look, Glyph::chevron)), size_(new Stepper(look)),
      new_(new Button(look)), header_(new ScoreHeader(look)), board_(new BoardWidget(look)),
      result_(new ResultCard(look, board_)), card_(new MessageCard(look)),
      gameButtons_(new ButtonRow(look, 7)), watchButtons_(new ButtonRow(look, 7)) {
    arrangeSetup();
    card_->controls()->addWidget(gameButtons_);
    card_->beside()->addWidget(watchButtons_);
    watchButtons_->hide();
    setFocusProxy(board_);

    // The board spans the page, so that a disc can be carried to its very edge.
    QBoxLayout* top = look.row(nullptr, 0);
    top->addWidget(header_);
    QBoxLayout* bottom = look.row(nullptr, 0);
    bottom->addWidget(card_);
    QBoxLayout* page = look.column(this, 4);
    page->addLayout(top);
    page->addWidget(board_, 1);
    page->addLayout(bottom);
    result_->setParent(this);
    look.watch(this, [this, top, bottom] {
        const bool narrow = look_.narrow();
        top->setContentsMargins((narrow ? QMargins(14, 12, 14, 0) : QMargins(40, 32, 40, 16)) *
                                look_.scale());
        bottom->setContentsMargins((narrow ? QMargins(14, 0, 14, 12) : QMargins(40, 6, 40, 28)) *
                                   look_.scale());
    });
}

void PlayPage::arrangeSetup() {
    kind_->setAccessibleDescription(qt(words::caption::kindOfGame));
    kind_->onClick([this] {
        auto* menu = new Menu(look_, kind_);
        menu->addChoices(kinds_);
        menu->open();
    });
    QBoxLayout* row = look_.row(setup_, 8);
    row->addWidget(kind_);
    row->addWidget(size_);
    row->addWidget(new_);
    look_.watch(this, [this] {
        kind_->setVisible(!look_.narrow() || look_.upright());
        new_->setVisible(!look_.crowded());
    });
}

void PlayPage::display(const app::View& view, const Events& events) {
    const auto& play = std::get<app::PlayView>(view.page);
    kind_->setLabel(play.kind);
    kinds_ = play.kinds;
    size_->display(play.size);
    new_->display(view.button(Action::newGame));
    header_->display(play);
    board_->display(scene::boardOf(play), !play.result, events);
    card_->display(play.message);
    if (play.watch.has_value() != watching_)
        setWatching(play.watch.has_value());
    (watching_ ? watchButtons_ : gameButtons_)->display(play.buttons);
    if (play.watch)
        film_->display(*play.watch);
    result_->display(play.result);
}

void PlayPage::setWatching(bool watching) {
    watching_ = watching;
    if (film_ == nullptr)
        card_->controls()->addWidget(film_ = new FilmControls(look_, FilmControls::Form::full), 1);
    // Focus moves between the two sets of controls while both show, so that it never strays.
    film_->show();
    (watching ? static_cast<QWidget*>(film_) : board_)->setFocus(Qt::OtherFocusReason);
    film_->setVisible(watching);
    watchButtons_->setVisible(watching);
    gameButtons_->setVisible(!watching);
    card_->setStacked(watching);
}

} // namespace hanoi::window
