#include "window/review_view.hpp"

#include <QKeyEvent>
#include <QListWidget>
#include <QScrollBar>

#include "core/text.hpp"
#include "native/search.hpp"
#include "scene/figures/map.hpp"
#include "window/convert.hpp"
#include "window/screen_reader.hpp"
#include "window/sheet.hpp"
#include "words/coach.hpp"
#include "words/narrator.hpp"
#include "words/review.hpp"
#include "words/watch.hpp"

namespace hanoi::window {

namespace {

/// Every one is on the chart, and the button steps through them all.
constexpr std::size_t mostListed = 2000;

std::vector<Position> pathOnMap(const Replay& replay) {
    if (!scene::hasMap(replay.puzzle.rules(), replay.puzzle.discs()))
        return {};
    return replay.path();
}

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

ReviewView::ReviewView(Look& look, Exits exits)
    : look_(look), exits_(std::move(exits)), title_(new Text(look, style::title)),
      summary_(new Text(look, style::soft)), notes_(new Text(look, style::caption)),
      board_(new BoardWidget(look, [](const Intent&) {})),
      chartView_(new Canvas(
          look,
          [this](scene::Size size) { return chart_.draw(size, look_.scale(), cursor_, look_.theme()); })),
      mapView_(new Canvas(look, [this](scene::Size size) { return drawMap(size); })),
      wasted_(new QListWidget), side_(new Card(look)), card_(new MessageCard(look)),
      nextWasted_(new Button(look, words::caption::nextWasted, [this] { goToNextWasted(); })),
      tryAgain_(new Button(
          look, words::caption::tryAgain, [this] { exits_.tryAgain(review_.replay, cursor_); },
          Button::Kind::primary)) {
    board_->setPlayable(false);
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
            goTo(review_.wasted[static_cast<std::size_t>(row)].number - 1);
    });

    card_->controls()->addWidget(new Button(look, Glyph::stepBack, words::caption::stepBack,
                                            [this] { goTo(cursor_ - std::min<std::size_t>(cursor_, 1)); }));
    card_->controls()->addWidget(
        new Button(look, Glyph::step, words::caption::step, [this] { goTo(cursor_ + 1); }));
    card_->controls()->addWidget(nextWasted_);
    card_->controls()->addWidget(tryAgain_);
    setFocusProxy(board_);
    arrange();
}

void ReviewView::arrange() {
    QBoxLayout* heading = look_.column(nullptr, 4, {16, 0, 0, 0});
    heading->addWidget(title_->wrapped());
    heading->addWidget(summary_->wrapped());
    heading->addWidget(notes_->wrapped());
    QBoxLayout* top = look_.row(nullptr, 12);
    top->addLayout(heading, 1);
    top->addWidget(new Button(look_, words::caption::backToGame, exits_.back), 0, Qt::AlignTop);

    QBoxLayout* list = look_.column(side_, 8, {12, 16, 8, 12});
    auto* caption = new Text(look_, style::heading, words::caption::wastedMoves);
    list->addWidget(caption);
    list->addWidget(wasted_);
    QBoxLayout* pictures = look_.column(nullptr, 6);
    pictures->addWidget(board_, 2);
    pictures->addWidget(chartView_, 1);
    QBoxLayout* middle = look_.row(nullptr, 20);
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
        pictures->setDirection(narrow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        pictures->setStretch(0, narrow ? 3 : 5);
        pictures->setStretch(1, 2);
        caption->setIndent(look_.px(12));
        side_->setFixedWidth(look_.px(380));
        mapView_->setFixedWidth(look_.px(narrow ? 170 : 380));
        showSide();
        styleList(*wasted_, look_);
    });
}

void ReviewView::showSide() {
    side_->setVisible(!look_.narrow() && !review_.wasted.empty());
    mapView_->setVisible(!path_.empty());
}

scene::Scene ReviewView::drawMap(scene::Size size) const {
    const double height = std::min(size.height, size.width * 0.95);
    scene::Figure figure{{0, (size.height - height) / 2, size.width, height}, look_.scale(), look_.theme()};
    if (cursor_ < path_.size())
        scene::drawMap(figure, review_.replay.puzzle.rules(), std::span(path_).first(cursor_ + 1));
    return std::move(figure.scene);
}

void ReviewView::open(Replay replay, Solver solver, std::span<const std::string> notes) {
    notes_->set(text::join(notes, "\n"));
    notes_->setVisible(!notes.empty());
    present({.replay = replay, .pending = true});
    judging_ = std::make_unique<Background<Review>>(
        [replay = std::move(replay), solver = std::move(solver)](const std::stop_token& stop) {
            return reviewOf(replay, native::tabled(solver, stop).value_or(solver), native::searchPort(stop));
        },
        [this] {
            QMetaObject::invokeMethod(
                this,
                [this] {
                    if (judging_ && judging_->done())
                        present(std::exchange(judging_, nullptr)->take());
                },
                Qt::QueuedConnection);
        });
}

void ReviewView::present(Review review) {
    const bool steered = !review.pending && cursor_ != review.replay.moves.size();
    wasted_->setCurrentRow(-1);
    wasted_->clear();
    review_ = std::move(review);
    chart_ = scene::Chart(review_);
    const words::Message summary = words::summarise(review_);
    title_->set(summary.headline);
    summary_->set(summary.detail);
    for (const WastedMove& move :
         std::span(review_.wasted).first(std::min(review_.wasted.size(), mostListed))) {
        const words::Message about = words::describe(move);
        wasted_->addItem(qt(about.headline) + '\n' + qt(about.detail));
    }
    path_ = pathOnMap(review_.replay);
    showSide();
    nextWasted_->setVisible(!review_.wasted.empty());
    const auto firstSlip = review_.replay.mistake ? std::nullopt : review_.nextSlip(0);
    goTo(steered ? cursor_ : firstSlip.value_or(review_.replay.moves.size()));
    std::vector spoken{words::spoken::say(summary), notes_->text().toStdString()};
    if (summary.headline != card_->message().headline)
        spoken.push_back(words::spoken::say(card_->message()));
    announce(this, text::join(spoken, " "));
}

void ReviewView::goTo(std::size_t moves) {
    const Replay& replay = review_.replay;
    cursor_ = std::min(moves, replay.moves.size());
    const Position position = replay.positionAfter(cursor_);
    board_->display({.rules = replay.puzzle.rules(),
                     .position = position,
                     .goalPegs = replay.puzzle.goalPegs(),
                     .marks = scene::marksOf(review_, cursor_)});
    card_->say(words::describe(review_, cursor_));
    tryAgain_->setEnabled(!replay.puzzle.isGoal(position));
    const WastedMove* slip = review_.wastedAfter(cursor_);
    const QSignalBlocker notByTheUser(wasted_);
    wasted_->setCurrentRow(slip != nullptr ? static_cast<int>(slip - review_.wasted.data()) : -1);
    chartView_->update();
    mapView_->update();
}

void ReviewView::goToNextWasted() {
    goTo(review_.nextSlip(cursor_ + 1).value_or(review_.wasted.front().number - 1));
}

bool ReviewView::pressKey(const QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Left: goTo(cursor_ - std::min<std::size_t>(cursor_, 1)); break;
    case Qt::Key_Right: goTo(cursor_ + 1); break;
    case Qt::Key_Home: goTo(0); break;
    case Qt::Key_End: goTo(review_.replay.moves.size()); break;
    case Qt::Key_Escape: exits_.back(); break;
    default: return false;
    }
    return true;
}

bool ReviewView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseMove)
        return false;
    goTo(chart_.movesAt(fromQt(static_cast<QMouseEvent*>(event)->position()), fromQt(chartView_->size()),
                        look_.scale()));
    return true;
}

} // namespace hanoi::window
