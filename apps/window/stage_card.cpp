#include "window/stage_card.hpp"

#include "scene/figures/stage.hpp"
#include "window/screen_reader.hpp"
#include "words/narrator.hpp"

namespace hanoi::window {

StageCard::StageCard(Look& look)
    : Card(look), look_(look), board_(new BoardWidget(look)),
      companion_(new Canvas(look,
                            [this](scene::Size size) {
                                return view_ ? drawCompanion(*view_, size, unit(), look_.theme())
                                             : scene::Scene{};
                            })),
      film_(new FilmControls(look, FilmControls::Form::compact)) {
    expose(companion_, QAccessible::Graphic,
           [this] { return view_ ? words::spoken::figureName(*view_) : ""; });
    companion_->setFocusPolicy(Qt::TabFocus);
    for (QWidget* part : std::initializer_list<QWidget*>{code_, board_, companion_, film_})
        part->setParent(this);
    look.watch(this, [this] { arrange(); });
}

void StageCard::display(const lesson::StageView& view, const std::optional<app::FilmView>& film,
                        const Events& events) {
    view_ = view;
    if (film)
        film_->display(*film);
    film_->setVisible(film.has_value());
    companion_->setVisible(view.stage.companion != lesson::Companion::none);
    arrange();
    board_->display(scene::boardOf(view), view.game && !view.game->over(), events);
    companion_->update();
}

void StageCard::displayCode(const std::optional<app::CodeView>& code) {
    if (code)
        code_->display(*code);
    code_->setVisible(code.has_value());
}

void StageCard::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

double StageCard::unit() const {
    // Figures grow less than the text, which takes some of their room.
    return std::max(0.8, look_.scale()) * (1 + look_.textZoom()) / 2;
}

void StageCard::arrange() {
    if (!view_)
        return;
    const int margin = look_.px(look_.narrow() ? 12 : 24);
    QRect room = rect().adjusted(margin, margin / 2, -margin, -margin * 3 / 4);
    if (!code_->isHidden()) {
        board_->setGeometry(code_->arrange(room));
        return;
    }
    if (!film_->isHidden()) {
        room.setHeight(room.height() - look_.targetSize() - margin / 2);
        film_->setGeometry(margin, room.bottom() + 1 + margin / 2, room.width(), look_.targetSize());
    }
    const int figure =
        std::min(qRound(scene::companionHeight(*view_, room.width(), unit())), room.height() * 11 / 20);
    const int board = std::min(room.height() - figure, width() * 3 / 4);
    const int top = room.top() + (room.height() - figure - board) / 2;
    board_->setGeometry(margin / 3, top, width() - margin / 3 * 2, board);
    companion_->setGeometry(margin, top + board, room.width(), figure);
}

} // namespace hanoi::window
