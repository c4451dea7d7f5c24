#include "window/records_page.hpp"

#include <QKeyEvent>
#include <QScrollArea>

#include "notation/puzzles.hpp"
#include "scene/figures/star.hpp"
#include "scene/figures/trend.hpp"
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

Canvas::Drawing starsOf(Look& look, Stars stars) {
    return [&look, stars](scene::Size size) {
        scene::Scene shapes;
        drawStars(shapes, {0, 0, size.width, size.height}, stars, look.theme());
        return shapes;
    };
}

std::vector<std::string> allButHolders(const app::RecordsView& view) {
    std::vector<std::string> texts{view.more ? view.more->label : ""};
    for (const app::Button& quest : view.quests)
        texts.push_back(quest.detail);
    for (const auto* tiles : {&view.towers, &view.variants})
        for (const app::RecordTile& tile : *tiles)
            texts.insert(texts.end(), {tile.play.label, tile.play.detail, std::to_string(tile.stars)});
    for (const app::PuzzleRecords& puzzle : view.puzzles) {
        texts.insert(texts.end(), {toCode(puzzle.puzzle), puzzle.progress});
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
    column->addWidget(questCard(view.quests));
    column->addSpacing(look_.px(12));
    column->addWidget(new Text(look_, style::heading, words::caption::classicTowers));
    column->addWidget(tileCard(view.towers, 10));
    column->addSpacing(look_.px(12));
    column->addWidget(new Text(look_, style::heading, words::caption::variants));
    column->addWidget(tileCard(view.variants, 5));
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

QWidget* RecordsPage::questCard(const app::Buttons& quests) {
    std::vector<Tile*> tiles;
    tiles.reserve(quests.size());
    for (const app::Button& quest : quests)
        tiles.push_back(new Tile(look_, [](scene::Size) { return scene::Scene(); }, {0, 0}, quest));
    auto* card = new Card(look_);
    look_.column(card, 0, {12, 12, 12, 12})->addLayout(tileGrid(look_, tiles, [] { return 2; }));
    return card;
}

QWidget* RecordsPage::tileCard(const std::vector<app::RecordTile>& shown, int across) {
    std::vector<Tile*> tiles;
    tiles.reserve(shown.size());
    for (const app::RecordTile& tile : shown)
        tiles.push_back(new Tile(look_, starsOf(look_, tile.stars), {78, 28}, tile.play));
    auto* card = new Card(look_);
    look_.column(card, 0, {12, 12, 12, 12})->addLayout(tileGrid(look_, tiles, [this, across] {
        if (look_.upright())
            return 3;
        return look_.narrow() ? (across + 1) / 2 : across;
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
    if (!puzzle.trend.empty()) {
        const auto bars = [this, moves = puzzle.trend](scene::Size size) {
            return scene::drawTrend(moves, size, look_.theme());
        };
        QBoxLayout* trend = look_.row(nullptr, 16);
        trend->addWidget(fixedPicture(look_, bars, {110, 32}));
        trend->addWidget((new Text(look_, style::soft, puzzle.progress))->wrapped(), 1);
        column->addLayout(trend);
    }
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
    row->addWidget(fixedPicture(look_, starsOf(look_, record.stars), {56, 20}));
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
        row->addLayout(pair, first == 0 ? 5 : 6);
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
    return scrollByKey(*scroll_, event);
}

} // namespace hanoi::window
