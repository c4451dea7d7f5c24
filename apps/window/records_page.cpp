#include "window/records_page.hpp"

#include <algorithm>
#include <map>

#include <QDateTime>
#include <QGridLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>

#include "notation/typed.hpp"
#include "scene/figures/miniature.hpp"
#include "scene/figures/star.hpp"
#include "window/convert.hpp"
#include "window/focus.hpp"
#include "window/screen_reader.hpp"
#include "window/sheet.hpp"
#include "words/actions.hpp"
#include "words/numbers.hpp"
#include "words/player.hpp"
#include "words/problems.hpp"
#include "words/records.hpp"

namespace hanoi::window {

namespace {

constexpr std::size_t puzzlesAtOnce = 12;

bool earnsStar(const Record* record) {
    return record != nullptr && record->starred();
}

/// A full star, a tick or the outline of a star, so that colour is not the only difference.
Canvas::Drawing awardFor(Look& look, const Record* record) {
    return [&look, won = record != nullptr, star = earnsStar(record)](scene::Size size) -> scene::Scene {
        const scene::Theme& theme = look.theme();
        const scene::Point at{size.width / 2, size.height / 2};
        const double r = size.height * 0.46;
        if (star || !won)
            return {scene::star(at, r, star, theme)};
        return {
            scene::Box{scene::Rect::around(at, {1.7 * r, 1.7 * r}), r, {{theme.accentTint}}},
            scene::Path{
                {{at.x - 0.4 * r, at.y}, {at.x - 0.1 * r, at.y + 0.3 * r}, {at.x + 0.4 * r, at.y - 0.3 * r}},
                {theme.accent, 0.17 * r}}};
    };
}

QWidget* fixedPicture(Look& look, Canvas::Drawing drawing, QSize size) {
    auto* canvas = new Canvas(look, std::move(drawing));
    look.watch(canvas, [&look, canvas, size] { canvas->setFixedSize(size * look.scale()); });
    return canvas;
}

QWidget* puzzlePicture(Look& look, const Puzzle& puzzle, QSize size) {
    const auto draw = [&look, puzzle](scene::Size room) {
        return scene::drawMiniature(puzzle.rules(), puzzle.start(), {0, 0, room.width, room.height},
                                    look.theme());
    };
    return fixedPicture(look, draw, size);
}

QBoxLayout* recordRow(Look& look, const Record& record) {
    const QDate day = QDateTime::fromSecsSinceEpoch(record.date.time_since_epoch().count()).date();
    QBoxLayout* row = look.row(nullptr, 8);
    row->addWidget(fixedPicture(look, awardFor(look, &record), {24, 24}));
    const auto cell = [&](TextStyle style, std::string_view words) {
        auto* text = new Text(look, style, words);
        text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        return text;
    };
    const auto add = [&](TextStyle style, std::string_view words, int share) {
        row->addWidget(cell(style, words), share);
    };
    add(style::control, words::holderOf(record), 6);
    add(style::soft, words::standing(&record), 4);
    // Under the moves, because a narrow window has no room for another column.
    QBoxLayout* counts = look.column(nullptr, 0);
    counts->addWidget(cell(style::control, words::moves(record.moves)));
    if (record.undos > 0U)
        counts->addWidget(cell(style::soft, words::undosOf(record)));
    row->addLayout(counts, 5);
    add(style::soft, words::clock(record.time), 3);
    add(style::soft, QLocale().toString(day, QLocale::ShortFormat).toStdString(), 6);
    return row;
}

} // namespace

RecordsPage::RecordsPage(Look& look, Host& host, std::function<void(const Setup&)> start)
    : look_(look), host_(host), start_(std::move(start)), name_(new Field(look, words::caption::yourName)),
      note_(new Text(look, style::soft)), scroll_(scrolling(look, new QWidget)),
      puzzlesShown_(puzzlesAtOnce) {
    expose(this, QAccessible::Pane);
    setAccessibleName(qt(words::action::records.label));
    setFocusPolicy(Qt::StrongFocus);
    look.column(this, 0)->addWidget(scroll_);
    QBoxLayout* column = look.column(scroll_->widget(), 4);
    column->addWidget(new Text(look, style::title, words::action::records.label));
    column->addWidget(note_->wrapped());
    column->addStretch(1);
    name_->setToolTip(qt(words::caption::nameAdvice));
    connect(name_, &Field::editingFinished, this, [this] { rename(); });
    look.watch(this, [this, column] {
        column->setContentsMargins(look_.narrow() ? QMargins(16, 12, 16, 12)
                                                  : QMargins(56, 32, 56, 28) * look_.scale());
        name_->setFixedWidth(look_.px(220));
        if (isVisible())
            refresh();
    });
}

void RecordsPage::tell(std::string_view note) {
    note_->set(note);
    announce(this, note);
}

void RecordsPage::rename() {
    const auto name = parseName(name_->text().toStdString());
    if (!name) {
        tell(words::explain(name.error()));
        return;
    }
    host_.setName(*name);
    if (name_->hasFocus())
        setFocus(Qt::OtherFocusReason);
    // A click that ended the editing must still find its button.
    if (QGuiApplication::mouseButtons() == Qt::NoButton)
        refresh();
}

void RecordsPage::refresh() {
    const std::vector<Record> records = host_.records(limits::recordsPerPuzzle);
    if (!name_->hasFocus())
        name_->setText(qt(host_.name()));
    if (lists_ != nullptr) {
        if (lists_->isAncestorOf(window()->focusWidget()))
            setFocus(Qt::OtherFocusReason);
        lists_->hide();
        lists_->deleteLater();
    }
    lists_ = new QWidget;
    QBoxLayout* column = look_.column(lists_, 10, {0, 16, 0, 0});
    addTowers(records, column);
    column->addSpacing(look_.px(12));
    column->addWidget(new Text(look_, style::heading, words::caption::bestGames));
    if (records.empty())
        column->addWidget(emptyCard());
    addPuzzles(records, column);
    qobject_cast<QBoxLayout*>(scroll_->widget()->layout())->insertWidget(2, lists_);
    lists_->show();
    for (const Problem& notice : host_.takeNotices())
        tell(words::explain(notice));
}

void RecordsPage::addTowers(std::span<const Record> records, QBoxLayout* column) {
    std::map<std::size_t, const Record*> best;
    for (const Record& record : records)
        if (record.puzzle == Puzzle::standard(record.puzzle.discs()))
            best.emplace(record.puzzle.discs(), &record);
    constexpr std::size_t usualTowers = 10;
    for (std::size_t discs = 1; discs <= usualTowers; ++discs)
        best.emplace(discs, nullptr);

    const int across = look_.narrow() ? 5 : 10;
    auto* grid = new QGridLayout;
    grid->setSpacing(look_.px(8));
    for (const auto& [discs, record] : best) {
        auto* tile =
            new Tile(look_, awardFor(look_, record), {44, 44}, words::discs(discs), words::standing(record),
                     [this, size = discs] { start_(*Setup::freePlay(Puzzle::standard(size))); });
        tile->setAccessibleName(qt(words::towerStanding(discs, record)));
        const int place = grid->count();
        grid->addWidget(tile, place / across, place % across);
    }
    column->addWidget(new Text(look_, style::heading, words::caption::classicTowers));
    auto* shelf = new Card(look_);
    look_.column(shelf, 0, {12, 12, 12, 12})->addLayout(grid);
    column->addWidget(shelf);
    const auto stars = std::ranges::count_if(best, [](const auto& tower) { return earnsStar(tower.second); });
    tell(words::perfectTowers(static_cast<std::size_t>(stars)));
}

void RecordsPage::addPuzzles(std::span<const Record> records, QBoxLayout* column) {
    std::vector<std::span<const Record>> puzzles;
    while (!records.empty()) {
        const auto end = std::ranges::find_if(
            records, [&](const Record& record) { return record.puzzle != records.front().puzzle; });
        puzzles.emplace_back(records.begin(), end);
        records = {end, records.end()};
    }
    const Puzzle& current = host_.session().game().puzzle();
    std::ranges::stable_partition(puzzles, [&](auto games) { return games.front().puzzle == current; });
    for (const auto games : std::span(puzzles).first(std::min(puzzles.size(), puzzlesShown_)))
        column->addWidget(puzzleCard(games));
    if (puzzles.size() > puzzlesShown_)
        column->addWidget(new Button(look_, words::caption::showMore, [this, place = column->count()] {
            puzzlesShown_ += puzzlesAtOnce;
            refresh();
            // The keyboard goes on from the first of the new cards.
            lists_->layout()->itemAt(place)->widget()->setFocus(Qt::OtherFocusReason);
        }));
}

QWidget* RecordsPage::puzzleCard(std::span<const Record> records) {
    const Puzzle& puzzle = records.front().puzzle;
    QBoxLayout* title = look_.row(nullptr, 16);
    title->addWidget(puzzlePicture(look_, puzzle, {110, 56}));
    auto* name = new Text(look_, style::strong, words::describe(puzzle));
    name->setMinimumWidth(1);
    title->addWidget(name->wrapped(), 1);
    if (const auto setup = Setup::challengeOrFreePlay(puzzle))
        title->addWidget(new Button(look_, words::caption::playThis, [this, setup] { start_(*setup); }));

    auto* card = new Card(look_);
    expose(card, QAccessible::Grouping);
    card->setAccessibleName(name->text());
    QBoxLayout* column = look_.column(card, 8, {20, 14, 20, 16});
    column->addLayout(title);
    for (const Record& record : records)
        column->addLayout(recordRow(look_, record));
    return card;
}

QWidget* RecordsPage::emptyCard() {
    auto* card = new Card(look_);
    QBoxLayout* column = look_.column(card, 8, {24, 32, 24, 32});
    column->addWidget(puzzlePicture(look_, Puzzle::standard(4), {220, 100}), 0, Qt::AlignHCenter);
    column->addWidget((new Text(look_, style::strong, words::caption::noRecordsYet))->centred());
    column->addWidget((new Text(look_, style::soft, words::caption::howToEarnStars))->centred()->wrapped());
    return card;
}

void RecordsPage::paintEvent(QPaintEvent* /*event*/) {
    paintFocusRing(*this, look_, 0);
}

bool RecordsPage::pressKey(const QKeyEvent& event) {
    QScrollBar* bar = scroll_->verticalScrollBar();
    switch (event.key()) {
    case Qt::Key_Down: bar->triggerAction(QScrollBar::SliderSingleStepAdd); return true;
    case Qt::Key_Up: bar->triggerAction(QScrollBar::SliderSingleStepSub); return true;
    case Qt::Key_PageDown: bar->triggerAction(QScrollBar::SliderPageStepAdd); return true;
    case Qt::Key_PageUp: bar->triggerAction(QScrollBar::SliderPageStepSub); return true;
    default: return false;
    }
}

} // namespace hanoi::window
