#include "window/main_window.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScreen>
#include <QStackedLayout>

#include "core/text.hpp"
#include "host/action_words.hpp"
#include "notation/puzzles.hpp"
#include "notation/values.hpp"
#include "window/convert.hpp"
#include "window/focus.hpp"
#include "window/help_sheet.hpp"
#include "window/keyboard.hpp"
#include "window/learn_page.hpp"
#include "window/new_sheet.hpp"
#include "window/records_page.hpp"
#include "window/screen_reader.hpp"
#include "window/top_bar.hpp"
#include "words/actions.hpp"
#include "words/board.hpp"
#include "words/lesson.hpp"
#include "words/new_game.hpp"
#include "words/settings.hpp"

namespace hanoi::window {

namespace {

namespace caption = words::caption;

/// As they are stored, in the order of ThemeChoice.
constexpr std::array<std::string_view, 3> themeNames{"system", "light", "dark"};
constexpr std::string_view themeSetting = "theme";

/// The menu's commands, which work on every page.
constexpr std::array<std::pair<Action, QKeyCombination>, 5> menuCommands{{
    {Action::newGame, Qt::CTRL | Qt::Key_N},
    {Action::open, Qt::CTRL | Qt::Key_O},
    {Action::save, Qt::CTRL | Qt::Key_S},
    {Action::code, Qt::CTRL | Qt::Key_C},
    {Action::help, Qt::Key_F1},
}};

} // namespace

MainWindow::MainWindow(Look& look, const Launch& launch, Host& host)
    : look_(look), host_(host), play_(new PlayPage(look, host, [this](Action action) { perform(action); })),
      bar_(new TopBar(
          look, [this] { perform(Action::help); }, [this](QMenu& menu) { fillMenu(menu); })),
      stack_(new QStackedLayout), files_(*this, host, *play_, [this] { turnTo(Tab::play); }),
      theme_(parseEnum<ThemeChoice>(themeSetting, host.setting(themeSetting).value_or(""), themeNames)
                 .value_or(ThemeChoice::system)) {
    look.setReducedMotion(host.reducedMotion());
    addAnnouncer(this);
    setWindowTitle(qt(caption::product));
    setWindowIcon(appIcon());
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(480, 400);
    resize(QSize(1280, 800).boundedTo(screen()->availableSize()));

    QBoxLayout* whole = look.column(this, 0);
    whole->setSizeConstraint(QLayout::SetNoConstraint);
    whole->addWidget(bar_);
    whole->addLayout(stack_, 1);
    bar_->addTab(caption::play, [this] { turnTo(Tab::play); });
    bar_->addTab(caption::learn, [this] { turnTo(Tab::learn); });
    bar_->addTab(words::action::records.label, [this] { turnTo(Tab::records); });
    look.watch(this, [this] { update(); });
    applyTheme();

    addPage(play_);
    openFirstGame(launch);
    if (launch.replay)
        play_->review(*launch.replay, launch.notes);
    if (launch.chapter)
        learnPage().openChapter(*launch.chapter);
    turnTo(launch.activity == Launch::Activity::learn ? Tab::learn : Tab::play);
}

LearnPage& MainWindow::learnPage() {
    if (learn_ == nullptr)
        addPage(learn_ = new LearnPage(look_, host_, [this] { turnTo(Tab::play); }));
    return *learn_;
}

RecordsPage& MainWindow::recordsPage() {
    if (records_ == nullptr)
        addPage(records_ = new RecordsPage(look_, host_, [this](const Setup& setup) { start(setup); }));
    return *records_;
}

void MainWindow::addPage(Page* page) {
    stack_->addWidget(page);
    bar_->addControls(page->barControls());
}

Page& MainWindow::pageOf(Tab tab) {
    switch (tab) {
    case Tab::learn: return learnPage();
    case Tab::records: return recordsPage();
    case Tab::play: break;
    }
    return playPage();
}

void MainWindow::turnTo(Tab tab) {
    tab_ = tab;
    Page& page = pageOf(tab);
    stack_->setCurrentWidget(&page);
    page.setFocus(Qt::OtherFocusReason);
    bar_->select(static_cast<std::size_t>(tab), page.barControls());
    followSight();
}

void MainWindow::openFirstGame(const Launch& launch) {
    if (launch.saved)
        files_.load(*launch.saved);
    else if (launch.setup || launch.activity == Launch::Activity::challenge)
        play_->start(launch.setup.value_or(Setup::challenge(Level::one)));
    else
        play_->display(host_.resume());
}

void MainWindow::start(const Setup& setup) {
    play_->start(setup);
    turnTo(Tab::play);
}

void MainWindow::perform(Action action) {
    const Setup setup = host_.view().setup;
    switch (action) {
    case Action::newGame:
        offerNewGame(look_, this, setup, [this](const Setup& chosen) { start(chosen); });
        break;
    case Action::code:
        copyCode(setup);
        turnTo(Tab::play);
        play_->say({std::string(caption::codeCopied), text::shorten(toCode(setup.puzzle()), 40)});
        break;
    case Action::save: files_.chooseToSave(); break;
    case Action::open: files_.chooseToOpen(); break;
    case Action::help: showHowToPlay(look_, this, setup); break;
    default: break;
    }
}

void MainWindow::followSight() {
    const bool inSight = mapped_ && !isMinimized() && play_->board()->isVisibleTo(this);
    play_->display(host_.send(inSight ? Intent(intent::Show{}) : Intent(intent::Hide{})));
}

void MainWindow::fillMenu(QMenu& menu) {
    for (const auto& [action, keys] : menuCommands)
        menu.addAction(qt(wordsFor(action).label), keys, this, [this, chosen = action] { perform(chosen); });
    menu.addSeparator();
    for (const auto& [choice, label] : {std::pair{ThemeChoice::system, caption::systemTheme},
                                        {ThemeChoice::light, caption::lightTheme},
                                        {ThemeChoice::dark, caption::darkTheme}}) {
        QAction* item = menu.addAction(qt(label), this, [this, chosen = choice] {
            theme_ = chosen;
            host_.remember(themeSetting, themeNames.at(static_cast<std::size_t>(chosen)));
            applyTheme();
        });
        item->setCheckable(true);
        item->setChecked(theme_ == choice);
    }
    menu.addSeparator();
    QAction* motion = menu.addAction(qt(caption::reducedMotion), this, [this](bool reduced) {
        host_.setReducedMotion(reduced);
        look_.setReducedMotion(reduced);
    });
    motion->setCheckable(true);
    motion->setChecked(look_.reducedMotion());
    menu.addAction(qt(caption::fullScreen), Qt::Key_F11, this, [this] { toggleFullScreen(); });
    menu.addAction(qt(words::action::quit.label), Qt::CTRL | Qt::Key_Q, this, [this] { close(); });
}

void MainWindow::applyTheme() {
    const bool dark = theme_ == ThemeChoice::system ? systemTheme_.dark() : theme_ == ThemeChoice::dark;
    look_.setTheme(dark ? scene::darkTheme : scene::lightTheme);
}

void MainWindow::toggleFullScreen() {
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::Resize)
        look_.fit(size());
    if (event->type() == QEvent::WinIdChange && windowHandle() != nullptr) {
        followInputDevice(*this);
        filterKeys(*this, [this] { return tab_ != Tab::play || !host_.view().undoBringsBack(); });
    }
    if (event->type() == QEvent::ApplicationPaletteChange)
        applyTheme();
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        mapped_ = event->type() == QEvent::Show;
        followSight();
    }
    if (event->type() == QEvent::WindowStateChange)
        followSight();
    return QWidget::event(event);
}

bool MainWindow::focusNextPrevChild(bool next) {
    moveFocus(*this, next);
    return true;
}

/// The gradient has so few shades that plain bands look the same, and they are much quicker to fill.
void MainWindow::paintEvent(QPaintEvent* /*event*/) {
    constexpr int bands = 32;
    const scene::Theme& theme = look_.theme();
    QPainter painter(this);
    for (int band = 0; band < bands; ++band) {
        const int top = height() * band / bands;
        painter.fillRect(0, top, width(), height() * (band + 1) / bands + 1 - top,
                         qt(blend(theme.backgroundTop, theme.backgroundBottom, band / (bands - 1.0))));
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    const auto* const command =
        std::ranges::find(menuCommands, event->keyCombination(), [](const auto& one) { return one.second; });
    if (command != menuCommands.end())
        perform(command->first);
    else if (event->matches(QKeySequence::Paste))
        files_.openText(QGuiApplication::clipboard()->text());
    else if (event->key() == Qt::Key_Escape && tab_ == Tab::records)
        turnTo(Tab::play);
    else if (event->key() == Qt::Key_F11)
        toggleFullScreen();
    else if (event->keyCombination() == (Qt::CTRL | Qt::Key_Q))
        close();
    else if (!pageOf(tab_).pressKey(*event))
        event->ignore();
}

} // namespace hanoi::window
