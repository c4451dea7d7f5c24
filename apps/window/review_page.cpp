#include "window/review_page.hpp"

#include <QKeyEvent>
#include <QListWidget>

#include "core/text.hpp"
#include "scene/board/views.hpp"
#include "scene/figures/map.hpp"
#include "window/commands.hpp"
#include "window/convert.hpp"
#include "window/sheet.hpp"
#include "words/review.hpp"

namespace hanoi::window {

namespace {

void styleList(QListWidget& list, const Look& look) {
    const auto name = [&look](Role role) { return look.colour(role).name(); };
    list.setFont(look.font(14));
    list.setStyleSheet(
        QStringLiteral(
            "QListWidget { background: transparent; border: none; outline: none; color: %1; }"
            "QListWidget::item { padding: %4px; border: 2px solid transparent; border-radius: %4px; }"
            "QListWidget::item:selected { background: %2; color: %1; }"
            "QListWidget::item:focus { border-color: %3; }")
            .arg(name(&scene::Theme::text), name(&scene::Theme::accentTint), name(&scene::Theme::accent))
            .arg(look.px(8)));
}

} // namespace

ReviewPage::ReviewPage(Look& look)
    : look_(look), title_(new Text(look, style::title)), summary_(new Text(look, style::soft)),
      notes_(new Text(look, style::caption)), board_(new BoardWidget(look)),
      chartView_(new Canvas(
          look,
          [this](scene::Size size) { return chart_.draw(size, look_.scale(), moves_, look_.theme()); })),
      mapView_(new Canvas(look, [this](scene::Size size) { return drawMap(size); })),
      wasted_(new QListWidget), side_(new Card(look)), card_(new MessageCard(look)),
      back_(new Button(look, Glyph::stepBack)), forward_(new Button(look, Glyph::step)),
      nextSlip_(new Button(look)), takeOver_(new Button(look)), close_(new Button(look)),
      new_(new Button(look)), exits_(new QWidget) {
    // Or the column beside it, when that is empty, would hold it to no height.
    board_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    chartView_->setCursor(Qt::PointingHandCursor);
    chartView_->installEventFilter(this);
    wasted_->setAccessibleName(qt(words::caption::wastedMoves));
    wasted_->setFocusPolicy(Qt::TabFocus);
    wasted_->setWordWrap(true);
    wasted_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    wasted_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    styleScrolling(look, *wasted_);
    connect(wasted_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            send(this, slips_->at(static_cast<std::size_t>(row)).command);
    });

    QBoxLayout* steps = look.row(nullptr, 7);
    for (Button* button : {back_, forward_, nextSlip_})
        steps->addWidget(button);
    card_->controls()->addLayout(steps);
    card_->controls()->addWidget(takeOver_);
    setFocusProxy(board_);
    arrange();
}

void ReviewPage::arrange() {
    QBoxLayout* heading = look_.column(nullptr, 4, {16, 0, 0, 0});
    heading->addWidget(title_->wrapped());
    heading->addWidget(summary_->wrapped());
    heading->addWidget(notes_->wrapped());
    QBoxLayout* top = look_.row(nullptr, 12);
    top->addLayout(heading, 1);
    QBoxLayout* exits = look_.row(exits_, 8);
    exits->addWidget(new_);
    look_.watch(this, [this, top, exits] {
        top->removeWidget(close_);
        exits->removeWidget(close_);
        look_.upright() ? exits->insertWidget(0, close_) : top->addWidget(close_, 0, Qt::AlignTop);
    });

    QBoxLayout* list = look_.column(side_, 8, {12, 16, 8, 12});
    auto* caption = new Text(look_, style::heading, words::caption::wastedMoves);
    list->addWidget(caption);
    list->addWidget(wasted_);
    QBoxLayout* pictures = look_.column(nullptr, 6);
    pictures->addWidget(board_, 2);
    pictures->addWidget(chartView_, 1);
    QBoxLayout* middle = look_.rowOrColumn(nullptr, 20);
    middle->addLayout(pictures, 1);
    QBoxLayout* beside = look_.column(nullptr, 12);
    beside->addWidget(mapView_, 1);
    beside->addWidget(side_, 1);
    middle->addLayout(beside);

    QBoxLayout* page = look_.column(this, 10);
    page->addLayout(top);
    page->addLayout(middle, 1);
    page->addWidget(card_);
    look_.watch(this, [this, page, pictures, caption] {
        const bool narrow = look_.narrow();
        page->setContentsMargins((narrow ? QMargins(14, 12, 14, 12) : QMargins(40, 32, 40, 28)) *
                                 look_.scale());
        pictures->setDirection(narrow && !look_.upright() ? QBoxLayout::LeftToRight
                                                          : QBoxLayout::TopToBottom);
        pictures->setStretch(0, narrow ? 3 : 5);
        pictures->setStretch(1, 2);
        caption->setIndent(look_.px(12));
        side_->setFixedWidth(look_.px(380));
        mapView_->setFixedWidth(look_.px(narrow ? 170 : 380));
        mapView_->setMinimumHeight(look_.upright() ? look_.px(150) : 0);
        if (look_.upright())
            mapView_->setMaximumWidth(QWIDGETSIZE_MAX);
        showSide();
        styleList(*wasted_, look_);
    });
}

void ReviewPage::showSide() {
    side_->setVisible(!look_.narrow() && wasted_->count() > 0);
    mapView_->setVisible(!path_.empty());
}

scene::Scene ReviewPage::drawMap(scene::Size size) const {
    const double height = std::min(size.height, size.width * 0.95);
    scene::Figure figure{{0, (size.height - height) / 2, size.width, height}, look_.scale(), look_.theme()};
    if (moves_ < path_.size())
        scene::drawMap(figure, review_->replay.puzzle.rules(), std::span(path_).first(moves_ + 1));
    return std::move(figure.scene);
}

void ReviewPage::display(const app::View& view, const Events& /*events*/) {
    const auto& review = std::get<app::ReviewView>(view.page);
    const QSignalBlocker notByTheUser(wasted_);
    if (review.review != review_)
        displayJudgement(review);
    if (std::exchange(moves_, review.moves) != review.moves) {
        chartView_->update();
        mapView_->update();
    }
    board_->display(scene::boardOf(review), false);
    wasted_->setCurrentRow(review.slip ? static_cast<int>(*review.slip) : -1);
    card_->display(review.message);
    back_->display(review.back);
    forward_->display(review.forward);
    nextSlip_->display(review.nextSlip);
    nextSlip_->setVisible(review.nextSlip.enabled);
    takeOver_->display(review.takeOver);
    close_->display(review.close);
    new_->display(view.button(Action::newGame));
}

void ReviewPage::displayJudgement(const app::ReviewView& view) {
    review_ = view.review;
    slips_ = view.slips;
    chart_ = scene::Chart(*review_);
    const Puzzle& puzzle = review_->replay.puzzle;
    path_ = scene::hasMap(puzzle.rules(), puzzle.discs()) ? review_->replay.path() : std::vector<Position>();
    title_->set(view.summary.headline);
    summary_->set(view.summary.detail);
    notes_->set(text::join(view.notes, "\n"));
    notes_->setVisible(!view.notes.empty());
    wasted_->clear();
    if (slips_)
        for (const app::Button& slip : *slips_)
            wasted_->addItem(qt(slip.label + '\n' + slip.detail));
    showSide();
    update();
}

bool ReviewPage::pressKey(const QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Left: send(this, app::Steer::back); return true;
    case Qt::Key_Right: send(this, app::Steer::forward); return true;
    case Qt::Key_Home: send(this, app::Steer::toStart); return true;
    case Qt::Key_End: send(this, app::Steer::toEnd); return true;
    default: return false;
    }
}

bool ReviewPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseMove)
        return false;
    const scene::Point point = fromQt(static_cast<QMouseEvent*>(event)->position());
    send(this, app::Seek{chart_.movesAt(point, fromQt(chartView_->size()), look_.scale())});
    return true;
}

} // namespace hanoi::window
