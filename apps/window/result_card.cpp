#include "window/result_card.hpp"

#include <algorithm>

#include <QEvent>

#include "scene/figures/star.hpp"
#include "words/actions.hpp"
#include "words/board.hpp"
#include "words/new_game.hpp"

namespace hanoi::window {

ResultCard::ResultCard(Look& look, BoardWidget* board, const std::function<void()>& playLarger,
                       const std::function<void()>& playAgain, const std::function<void()>& review)
    : Card(look, 20), board_(board),
      stars_(new Canvas(look,
                        [this, &look](scene::Size size) {
                            const double radius = size.height * 0.46;
                            const scene::Point middle{size.width / 2, size.height * 0.53};
                            return scene::Scene{star({middle.x - 2 * radius, middle.y + radius / 6},
                                                     radius * 0.75, true, look.theme()),
                                                star(middle, radius, true, look.theme()),
                                                star({middle.x + 2 * radius, middle.y + radius / 6},
                                                     radius * 0.75, perfect_, look.theme())};
                        })),
      title_(new Text(look, {36, QFont::Bold, &scene::Theme::text})), detail_(new Text(look, style::soft)),
      larger_(new Button(look, {}, playLarger, Button::Kind::primary)),
      again_(new Button(look, words::caption::playAgain, playAgain)) {
    setParent(board);
    QBoxLayout* buttons = look.row(nullptr, 8, {0, 12, 0, 0});
    buttons->addWidget(larger_);
    buttons->addWidget(again_);
    buttons->addWidget(new Button(look, words::action::review.label, review));
    QBoxLayout* whole = look.column(this, 4, {32, 24, 32, 26});
    whole->addWidget(stars_);
    whole->addWidget(title_->centred());
    whole->addWidget(detail_->centred());
    whole->addLayout(buttons);
    whole->setSizeConstraint(QLayout::SetFixedSize);
    look.watch(this, [this, &look] { stars_->setFixedHeight(look.px(48)); });
    board->installEventFilter(this);
    installEventFilter(this);
    hide();
}

void ResultCard::display(const Snapshot& game) {
    if (!game.over()) {
        if (isAncestorOf(window()->focusWidget()))
            board_->setFocus(Qt::OtherFocusReason);
        hide();
        return;
    }
    const bool won = game.outcome == Outcome::won;
    const bool goesOn = won && game.setup.larger();
    const words::Message verdict = words::verdict(game);
    perfect_ = game.starred();
    stars_->setVisible(won);
    title_->set(verdict.headline);
    detail_->set(verdict.detail);
    larger_->setLabel(words::nextStep(game.setup));
    larger_->setVisible(goesOn);
    again_->setKind(goesOn ? Button::Kind::outlined : Button::Kind::primary);
    if (isHidden()) {
        show();
        (goesOn ? larger_ : again_)->setFocus(Qt::OtherFocusReason);
    }
    place();
}

/// Over the half of the board that the largest disc is not in.
void ResultCard::place() {
    const scene::Layout layout = board_->boardLayout();
    const Position& position = board_->board().position;
    if (position.discs() == 0)
        return;
    const scene::Rect base = layout.base();
    const scene::Rect taken = layout.column(position.pegOf(discNumbered(position.discs())));
    const double middle =
        taken.centre().x >= base.centre().x - 1 ? (base.x + taken.x) / 2 : (taken.right() + base.right()) / 2;
    move(std::max(0, std::min(qRound(middle) - width() / 2, board_->width() - width())),
         std::max(0, qRound(taken.centre().y) - height() / 2));
}

bool ResultCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace hanoi::window
