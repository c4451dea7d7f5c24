#include "window/main_window.hpp"

#include <QAccessible>
#include <QBackingStore>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>
#include <QStackedLayout>

#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "window/commands.hpp"
#include "window/convert.hpp"
#include "window/daily_page.hpp"
#include "window/focus.hpp"
#include "window/game_files.hpp"
#include "window/help_sheet.hpp"
#include "window/journey_page.hpp"
#include "window/keyboard.hpp"
#include "window/language.hpp"
#include "window/learn_page.hpp"
#include "window/menu.hpp"
#include "window/new_sheet.hpp"
#include "window/play_page.hpp"
#include "window/records_page.hpp"
#include "window/review_page.hpp"
#include "window/screen_reader.hpp"
#include "window/speaker.hpp"
#include "window/top_bar.hpp"
#include "words/board.hpp"
#include "words/controls.hpp"
#include "words/journey.hpp"
#include "words/new_game.hpp"
#include "words/settings.hpp"

namespace hanoi::window {

namespace {

/// The menu's commands, which work on every page.
constexpr std::array<std::pair<Action, QKeyCombination>, 5> menuCommands{{
    {Action::newGame, Qt::CTRL | Qt::Key_N},
    {Action::open, Qt::CTRL | Qt::Key_O},
    {Action::save, Qt::CTRL | Qt::Key_S},
    {Action::code, Qt::CTRL | Qt::Key_C},
    {Action::help, Qt::Key_F1},
}};

constexpr QKeyCombination quitKeys = Qt::CTRL | Qt::Key_Q;

Page* makePage(Look& look, const app::View& view) {
    return std::visit(Overloaded{[&](const auto& /*play*/) -> Page* { return new PlayPage(look); },
                                 [&](const app::ReviewView&) -> Page* { return new ReviewPage(look); },
                                 [&](const app::LessonView&) -> Page* { return new LearnPage(look); },
                                 [&](const app::JourneyView&) -> Page* { return new JourneyPage(look); },
                                 [&](const app::DailyView&) -> Page* { return new DailyPage(look); },
                                 [&](const app::RecordsView&) -> Page* { return new RecordsPage(look); }},
                      view.page);
}

} // namespace

MainWindow::MainWindow(Look& look, app::App& app, const app::Launch& launch, std::jthread fonts)
    : look_(look), app_(app), stack_(new QStackedLayout), announcer_(new Announcer(this)),
      speaker_(new Speaker(this)) {
    setWindowTitle(qt(words::caption::product));
    setWindowIcon(appIcon());
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAcceptDrops(true);
    setMinimumSize(360, 400);
    resize(QSize(1280, 800).boundedTo(screen()->availableSize()));

    QBoxLayout* whole = look.column(this, 0);
    whole->setSizeConstraint(QLayout::SetNoConstraint);
    whole->addLayout(stack_, 1);
    look.watch(this, [this] { update(); });

    const auto advance = [this] { follow(app_.advance()); };
    wake_.setSingleShot(true);
    wake_.setTimerType(Qt::PreciseTimer);
    connect(&wake_, &QTimer::timeout, this, advance);
    const app::Reply opening = app.launch(launch);
    prepareToShow();
    fonts = {};
    follow(opening);
    app.onJobDone([this, advance] { QMetaObject::invokeMethod(this, advance, Qt::QueuedConnection); });
}

void MainWindow::obey(const app::Command& command) {
    // Showing a view moves the focus, which a widget may answer with a command.
    if (displaying_) {
        QCoreApplication::postEvent(this, new CommandEvent(command));
        return;
    }
    follow(app_.send(command));
    if (!std::holds_alternative<app::Cover>(command))
        speaker_->wake();
}

void MainWindow::follow(const app::Reply& reply) {
    const app::View view = app_.view();
    displaying_ = true;
    if (std::exchange(language_, &words::language()) != &words::language())
        followLanguage();
    theme_ = view.settings.values.theme;
    applyTheme();
    look_.setReducedMotion(view.settings.values.reducedMotion);
    look_.setTextZoom(static_cast<double>(view.settings.values.textPercent) / app::Settings::usualText);
    speaker_->setMuted(view.settings.values.muted);
    bar_->display(view);
    displaySheet(view);
    displayPage(view, reply.events);
    displaying_ = false;

    announcer_->say(reply.spoken);
    if (const auto wake = app_.nextWake())
        wake_.start(*wake);
    else
        wake_.stop();
    if (reply.request)
        carryOut(*reply.request);
}

/// What is slow the first time and needs no font: reaching screen readers, and filling fresh memory.
void MainWindow::prepareToShow() {
    QAccessible::isActive();
    create();
    QBackingStore& pixels = *backingStore();
    pixels.resize(size());
    pixels.beginPaint(rect());
    QPainter(pixels.paintDevice()).fillRect(rect(), Qt::black);
    pixels.endPaint();
}

/// Widgets take their captions and fonts when they are made, so all are made anew.
void MainWindow::followLanguage() {
    adoptLanguage();
    setFont(QGuiApplication::font()); // or the new widgets would measure their texts in the old one first
    setWindowTitle(qt(words::caption::product));
    const auto discard = [](QWidget* widget) {
        widget->hide();
        widget->deleteLater();
    };
    if (bar_ != nullptr)
        discard(bar_);
    bar_ = new TopBar(look_, [this](QWidget* anchor) { openMenu(anchor); });
    dynamic_cast<QBoxLayout&>(*layout()).insertWidget(0, bar_);
    for (Page* page : std::exchange(pages_, {})) {
        if (page != nullptr) {
            stack_->removeWidget(page);
            discard(page);
        }
    }
    page_ = nullptr;
    sheetKind_ = 0;
}

void MainWindow::displayPage(const app::View& view, const Events& events) {
    Page*& page = pages_.at(view.page.index());
    if (page == nullptr)
        stack_->addWidget(page = makePage(look_, view));
    page->display(view, events);
    if (std::exchange(page_, page) == page)
        return;
    stack_->setCurrentWidget(page);
    if (sheet_ != nullptr)
        sheet_->raise();
    page->setFocus(Qt::OtherFocusReason);
    bar_->showControls(page->barControls());
}

void MainWindow::displaySheet(const app::View& view) {
    if (std::exchange(sheetKind_, view.sheet.index()) != view.sheet.index()) {
        if (sheet_ != nullptr)
            std::exchange(sheet_, nullptr)->dismiss();
        if (const auto* newGame = std::get_if<app::NewGameView>(&view.sheet))
            sheet_ = openNewGameSheet(look_, this, *newGame);
        if (const auto* help = std::get_if<app::HelpView>(&view.sheet))
            sheet_ = openHelpSheet(look_, this, *help);
    } else if (sheet_ != nullptr) {
        sheet_->display(view);
    }
}

void MainWindow::carryOut(const app::Request& request) {
    switch (request.action) {
    case Action::open: chooseFileToOpen(this); break;
    case Action::save: chooseFileToSave(this, request.text); break;
    case Action::quit: close(); break;
    case Action::daily:
        QGuiApplication::clipboard()->setText(qt(request.text));
        obey(app::Report{{words::caption::resultCopied, {}, words::Tone::success}});
        break;
    case Action::code:
        QGuiApplication::clipboard()->setText(qt(request.text));
        obey(
            app::Report{{words::caption::codeCopied, text::shorten(request.text, 40), words::Tone::success}});
        break;
    default: break;
    }
}

void MainWindow::openMenu(QWidget* anchor) {
    const app::View view = app_.view();
    auto* menu = new Menu(look_, anchor);
    for (const auto& [action, keys] : menuCommands)
        menu->add(view.button(action), keys);
    menu->addSeparator();
    for (const Action action : {Action::daily, Action::records})
        menu->add(view.button(action));
    menu->addSeparator();
    menu->addMenuOf(words::caption::language, view.settings.languages);
    menu->addSeparator();
    menu->addChoices(view.settings.themes);
    menu->addSeparator();
    menu->addChoices({view.settings.motion});
    menu->addAction(qt(words::caption::fullScreen), Qt::Key_F11, this, [this] { toggleFullScreen(); });
    menu->add(view.button(Action::quit), quitKeys);
    menu->open();
}

void MainWindow::applyTheme() {
    using enum app::ThemeChoice;
    const bool isDark = theme_ == system ? systemTheme_.dark() : theme_ == dark;
    look_.setTheme(isDark ? scene::darkTheme : scene::lightTheme);
}

void MainWindow::toggleFullScreen() {
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

bool MainWindow::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::User: obey(static_cast<CommandEvent*>(event)->command); return true;
    case QEvent::DragEnter:
    case QEvent::Drop: takeDrop(this, *static_cast<QDropEvent*>(event)); return true;
    case QEvent::Resize: look_.fit(size()); break;
    case QEvent::ApplicationPaletteChange: applyTheme(); break;
    case QEvent::Hide: obey(app::Cover{app::Cover::By::hiding, true}); break;
    case QEvent::Show:
    case QEvent::WindowStateChange: obey(app::Cover{app::Cover::By::hiding, isMinimized()}); break;
    case QEvent::WinIdChange:
        if (windowHandle() == nullptr)
            break;
        followInputDevice(*this);
        filterKeys(*this, [this] {
            const app::View view = app_.view();
            const auto* play = std::get_if<app::PlayView>(&view.page);
            return play == nullptr || !play->game.undoBringsBack();
        });
        break;
    default: break;
    }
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
        obey(command->first);
    else if (event->keyCombination() == quitKeys)
        obey(Action::quit);
    else if (event->matches(QKeySequence::Paste))
        obey(app::Open{.text = QGuiApplication::clipboard()->text().toStdString()});
    else if (event->key() == Qt::Key_Escape)
        obey(app::Close{});
    else if (event->key() == Qt::Key_F11)
        toggleFullScreen();
    else if (event->text().toUpper() == QChar(words::key::mute))
        obey(app_.view().settings.mute.command);
    else if (const auto action = actionOf(*event))
        obey(*action);
    else
        event->setAccepted(page_->pressKey(*event));
}

} // namespace hanoi::window
