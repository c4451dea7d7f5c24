#include "window/result_card.hpp"

#include <algorithm>

#include <QEvent>

#include "scene/figures/star.hpp"

namespace hanoi::window {

ResultCard::ResultCard(Look& look, BoardWidget* board)
    : Card(look, 20), look_(look), board_(board),
      stars_(new Canvas(look,
                        [this, &look](scene::Size size) {
                            scene::Scene shapes;
                            drawStars(shapes, {0, 0, size.width, size.height}, earned_, look.theme());
                            return shapes;
                        })),
      title_(new Text(look, {36, QFont::Bold, &scene::Theme::text})), detail_(new Text(look, style::soft)),
      buttons_(new ButtonRow(look, 8)) {
    QBoxLayout* buttons = look.row(nullptr, 0, {0, 12, 0, 0});
    buttons->addWidget(buttons_);
    QBoxLayout* whole = look.column(this, 4);
    whole->addWidget(stars_);
    whole->addWidget(title_->centred());
    whole->addWidget(detail_->centred());
    whole->addLayout(buttons);
    whole->setSizeConstraint(QLayout::SetFixedSize);
    look.watch(this, [this, &look, whole] {
        whole->setContentsMargins((look.narrow() ? QMargins(20, 10, 20, 16) : QMargins(32, 24, 32, 26)) *
                                  look.scale());
        stars_->setFixedHeight(look.px(look.narrow() ? 36 : 48));
        // Over the narrowest board there is.
        for (QWidget* part : std::initializer_list<QWidget*>{title_, detail_, buttons_})
            part->setMaximumWidth(look.upright() ? 360 - look.px(48) : QWIDGETSIZE_MAX);
        title_->setWordWrap(look.upright());
        detail_->setWordWrap(look.upright());
    });
    board->installEventFilter(this);
    installEventFilter(this);
    hide();
}

void ResultCard::display(const std::optional<app::ResultView>& result) {
    if (!result) {
        if (isAncestorOf(window()->focusWidget()))
            board_->setFocus(Qt::OtherFocusReason);
        hide();
        return;
    }
    earned_ = result->stars;
    stars_->update();
    stars_->setVisible(result->stars > 0);
    title_->set(result->verdict.headline);
    detail_->set(result->verdict.detail + (result->streak.empty() ? "" : '\n' + result->streak));
    buttons_->display(result->buttons);
    if (isHidden()) {
        show();
        buttons_->setFocus(Qt::OtherFocusReason);
    }
    place();
}

/// Over the half of the board that the largest disc is not in, or, where that is too narrow, at the top.
void ResultCard::place() {
    const scene::Layout layout = board_->controller().layout();
    const Position& position = board_->controller().board().position;
    if (position.discs() == 0)
        return;
    if (look_.upright()) {
        move((board_->width() - width()) / 2, board_->y());
        return;
    }
    const scene::Rect base = layout.base();
    const scene::Rect taken = layout.column(position.pegOf(discNumbered(position.discs())));
    const double middle =
        taken.centre().x >= base.centre().x - 1 ? (base.x + taken.x) / 2 : (taken.right() + base.right()) / 2;
    move(std::max(0, std::min(qRound(middle) - width() / 2, board_->width() - width())),
         board_->y() +
             std::min(std::max(0, qRound(taken.centre().y) - height() / 2), board_->height() - height()));
}

bool ResultCard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize || (watched == board_ && event->type() == QEvent::Move))
        place();
    return false;
}

} // namespace hanoi::window
