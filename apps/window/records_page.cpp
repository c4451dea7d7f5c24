#include "window/records_page.hpp"

#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>

#include "notation/puzzles.hpp"
#include "scene/figures/star.hpp"
#include "window/commands.hpp"
#include "window/convert.hpp"
#include "window/focus.hpp"
#include "window/screen_reader.hpp"
#include "window/sheet.hpp"
#include "words/actions.hpp"
#include "words/player.hpp"
#include "words/records.hpp"

namespace hanoi::window {

namespace {

/// A full star, a tick or the outline of a star, so that colour is not the only difference.
Canvas::Drawing awardFor(Look& look, app::Award award) {
    return [&look, award](scene::Size size) -> scene::Scene {
        const scene::Theme& theme = look.theme();
        const scene::Point at{size.width / 2, size.height / 2};
        const double r = size.height * 0.46;
        if (award != app::Award::solved)
            return {scene::star(at, r, award == app::Award::star, theme)};
        return {
            scene::Box{scene::Rect::around(at, {1.7 * r, 1.7 * r}), r, {{theme.accentTint}}},
            scene::Path{
                {{at.x - 0.4 * r, at.y}, {at.x - 0.1 * r, at.y + 0.3 * r}, {at.x + 0.4 * r, at.y - 0.3 * r}},
                {theme.accent, 0.17 * r}}};
    };
}

std::vector<std::string> allButHolders(const app::RecordsView& view) {
    std::vector<std::string> texts{view.more ? view.more->label : ""};
    for (const app::TowerRecord& tower : view.towers)
        texts.insert(texts.end(), {tower.play.label, tower.play.detail});
    for (const app::PuzzleRecords& puzzle : view.puzzles) {
        texts.push_back(toCode(puzzle.puzzle));
        for (const app::RecordRow& row : puzzle.rows)
            texts.insert(texts.end(), row.cells.begin() + 1, row.cells.end());
    }
    return texts;
}

} // namespace

RecordsPage::RecordsPage(Look& look)
    : look_(look), name_(new Field(look, words::caption::yourName)), note_(new Text(look, style::soft)),
      scroll_(scrolling(look, new QWidget)) {
    expose(this, QAccessible::Pane);
    setAccessibleName(qt(words::action::records.label));
    setFocusPolicy(Qt::StrongFocus);
    look.column(this, 0)->addWidget(scroll_);
    QBoxLayout* column = look.column(scroll_->widget(), 4);
    column->addWidget(new Text(look, style::title, words::action::records.label));
    column->addWidget(note_->wrapped());
    column->addStretch(1);
    name_->setToolTip(qt(words::caption::nameAdvice));
    connect(name_, &Field::editingFinished, this, [this] {
        if (name_->hasFocus())
            setFocus(Qt::OtherFocusReason);
        send(this, app::Rename{name_->text().toStdString()});
    });
    look.watch(this, [this, column] {
        column->setContentsMargins(look_.narrow() ? QMargins(16, 12, 16, 12)
                                                  : QMargins(56, 32, 56, 28) * look_.scale());
        name_->setFixedWidth(look_.px(220));
        if (look_.upright())
            name_->setMaximumWidth(QWIDGETSIZE_MAX);
    });
}

void RecordsPage::display(const app::View& view, const Events& /*events*/) {
    const auto& records = std::get<app::RecordsView>(view.page);
    if (!name_->hasFocus())
        name_->setText(qt(view.name));
    note_->setTextStyle(style::soft.toned(records.message.tone));
    note_->set(records.message.whole());
    if (auto listed = allButHolders(records); listed != listed_) {
        listed_ = std::move(listed);
        rebuild(records);
    }
    // In place, so that a click that ends the typing of a name still finds its button.
    auto holder = holders_.begin();
    for (const app::PuzzleRecords& puzzle : records.puzzles)
        for (const app::RecordRow& row : puzzle.rows)
            (*holder++)->set(row.cells.front());
}

void RecordsPage::rebuild(const app::RecordsView& view) {
    // After "Show more", the keyboard goes on from the card that has taken its place.
    const int focused = lists_ != nullptr ? lists_->layout()->indexOf(window()->focusWidget()) : -1;
    if (lists_ != nullptr) {
        if (lists_->isAncestorOf(window()->focusWidget()))
            setFocus(Qt::OtherFocusReason);
        lists_->hide();
        lists_->deleteLater();
    }
    holders_.clear();
    lists_ = new QWidget;
    QBoxLayout* column = look_.column(lists_, 10, {0, 16, 0, 0});
    column->addWidget(new Text(look_, style::heading, words::caption::classicTowers));
    column->addWidget(towerCard(view.towers));
    column->addSpacing(look_.px(12));
    column->addWidget(new Text(look_, style::heading, words::caption::bestGames));
    if (view.puzzles.empty())
        column->addWidget(emptyCard());
    for (const app::PuzzleRecords& puzzle : view.puzzles)
        column->addWidget(puzzleCard(puzzle));
    if (view.more)
        column->addWidget(new Button(look_, *view.more));
    qobject_cast<QBoxLayout*>(scroll_->widget()->layout())->insertWidget(2, lists_);
    lists_->show();
    if (const QLayoutItem* item = column->itemAt(focused))
        item->widget()->setFocus(Qt::OtherFocusReason);
}

QWidget* RecordsPage::towerCard(const std::vector<app::TowerRecord>& towers) {
    std::vector<Tile*> tiles;
    tiles.reserve(towers.size());
    for (const app::TowerRecord& tower : towers)
        tiles.push_back(new Tile(look_, awardFor(look_, tower.award), {44, 44}, tower.play));
    auto* card = new Card(look_);
    look_.column(card, 0, {12, 12, 12, 12})->addLayout(tileGrid(look_, tiles, [this] {
        if (look_.upright())
            return 3;
        return look_.narrow() ? 5 : 10;
    }));
    return card;
}

QWidget* RecordsPage::puzzleCard(const app::PuzzleRecords& puzzle) {
    QBoxLayout* title = look_.row(nullptr, 16);
    title->addWidget(fixedPicture(look_, miniatureOf(look_, puzzle.puzzle), {110, 56}));
    auto* name = new Text(look_, style::strong, puzzle.title);
    name->setMinimumWidth(1);
    title->addWidget(name->wrapped(), 1);
    if (puzzle.play)
        title->addWidget(new Button(look_, *puzzle.play));

    auto* card = new Card(look_);
    expose(card, QAccessible::Grouping);
    card->setAccessibleName(name->text());
    QBoxLayout* column = look_.column(card, 8, {20, 14, 20, 16});
    column->addLayout(title);
    for (const app::RecordRow& record : puzzle.rows)
        column->addLayout(recordRow(record));
    return card;
}

/// The cells go in pairs, which a narrow window stacks.
QLayout* RecordsPage::recordRow(const app::RecordRow& record) {
    constexpr std::array styles{style::control, style::soft, style::control,
                                style::soft,    style::soft, style::soft};
    constexpr std::array shares{6, 4, 5, 4, 3, 6};
    QBoxLayout* row = look_.row(nullptr, 8);
    row->addWidget(fixedPicture(look_, awardFor(look_, record.award), {24, 24}));
    for (std::size_t first = 0; first < styles.size(); first += 2) {
        QBoxLayout* pair = look_.row(nullptr, 0);
        look_.watch(pair, [this, pair] {
            pair->setDirection(look_.narrow() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        });
        for (const std::size_t cell : {first, first + 1}) {
            auto* text = new Text(look_, styles.at(cell), record.cells.at(cell));
            text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            pair->addWidget(text->wrapped(), shares.at(cell));
            if (cell == 0)
                holders_.push_back(text);
        }
        row->addLayout(pair, first == 4 ? 3 : 2);
    }
    return row;
}

QWidget* RecordsPage::emptyCard() {
    auto* card = new Card(look_);
    QBoxLayout* column = look_.column(card, 8, {24, 32, 24, 32});
    column->addWidget(fixedPicture(look_, miniatureOf(look_, Puzzle::standard(4)), {220, 100}), 0,
                      Qt::AlignHCenter);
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
