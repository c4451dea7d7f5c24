#include "window/learn_page.hpp"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>

#include "window/action_keys.hpp"
#include "window/convert.hpp"
#include "window/screen_reader.hpp"
#include "window/sheet.hpp"
#include "words/lesson.hpp"
#include "words/settings.hpp"

namespace hanoi::window {

namespace {

/// The size of the lesson's text, in per cent.
constexpr std::string_view zoomSetting = "lesson-text";
constexpr int usualZoom = 100;
constexpr int largestZoom = 200;
constexpr int zoomStep = 25;

int zoomOf(const Look& look) {
    return qRound(look.textZoom() * usualZoom);
}

/// The old content lives on for a moment, because the click that replaces it may have come from it.
void replaceContent(QScrollArea& area, QWidget* content) {
    area.takeWidget()->deleteLater();
    content->setMinimumSize(1, 1);
    area.setWidget(content);
    content->setAutoFillBackground(false);
}

} // namespace

LearnPage::LearnPage(Look& look, Host& host, std::function<void()> leave)
    : look_(look), host_(host), course_(host.setting(lesson::Course::setting).value_or("")),
      chapters_(new Button(
          look, {}, [this] { popUp(look_, chapters_, [this](QMenu& menu) { fillMenu(menu); }); },
          Button::Kind::bare)),
      textArea_(scrolling(look, new QWidget)), taskArea_(scrolling(look, new QWidget)),
      taskFrame_(new Card(look)),
      stage_(new StageCard(
          look, [this](const Intent& intent) { respond(course_.exercise().handle(intent)); },
          [this] { followFilm(); })),
      footer_(new QWidget), back_(new Button(look, words::caption::previousStep, [this] { goBack(); })),
      dots_(new StepDots(look, course_,
                         [this](std::size_t step) {
                             course_.open(course_.chapterIndex(), step);
                             beginStep();
                         })),
      next_(new Button(
          look, {}, [this, leave = std::move(leave)] { course_.atEnd() ? leave() : goNext(); },
          Button::Kind::primary)) {
    chapters_->setGlyph(Glyph::chevron);
    expose(taskFrame_, QAccessible::Grouping, [this] { return words::taskHeading(course_.exercise()); });
    look.row(taskFrame_, 0, {20, 16, 20, 16})->addWidget(taskArea_);
    QBoxLayout* row = look.row(footer_, 8);
    row->addWidget(back_);
    row->addWidget(dots_, 1);
    row->addWidget(next_);
    for (QWidget* part : std::initializer_list<QWidget*>{textArea_, taskFrame_, stage_, footer_})
        part->setParent(this);
    for (QWidget* part : findChildren<QWidget*>())
        part->installEventFilter(this);
    templeClock_.setInterval(std::chrono::seconds(1));
    templeClock_.setTimerType(Qt::PreciseTimer);
    connect(&templeClock_, &QTimer::timeout, this, [this] { display(); });

    look.setTextZoom(1.0 *
                     std::clamp(qt(host.setting(zoomSetting).value_or("")).toInt(), usualZoom, largestZoom) /
                     usualZoom);
    beginStep();
    // Later, once every label has its new font.
    look.watch(this,
               [this] { QMetaObject::invokeMethod(this, [this] { arrange(); }, Qt::QueuedConnection); });
}

void LearnPage::fillMenu(QMenu& menu) {
    for (std::size_t index = 0; index < lesson::chapters().size(); ++index) {
        const auto [label, detail] = words::chapterEntry(course_, index);
        QAction* item =
            menu.addAction(qt(label + '\t' + detail), this, [this, index] { openChapter(index); });
        item->setCheckable(true);
        item->setChecked(index == course_.chapterIndex());
    }
    menu.addSeparator();
    menu.addAction(qt(words::caption::largerText), Qt::CTRL | Qt::Key_Plus, this,
                   [this] { setZoom(zoomOf(look_) + zoomStep); });
    menu.addAction(qt(words::caption::smallerText), Qt::CTRL | Qt::Key_Minus, this,
                   [this] { setZoom(zoomOf(look_) - zoomStep); });
    menu.addAction(qt(words::caption::usualText), Qt::CTRL | Qt::Key_0, this, [this] { setZoom(usualZoom); });
}

void LearnPage::setZoom(int percent) {
    percent = std::clamp(percent, usualZoom, largestZoom);
    host_.remember(zoomSetting, std::to_string(percent));
    look_.setTextZoom(1.0 * percent / usualZoom);
}

void LearnPage::openChapter(std::size_t chapter) {
    course_.open(chapter);
    beginStep();
}

void LearnPage::goNext() {
    if (course_.atEnd())
        return;
    course_.next();
    beginStep();
}

void LearnPage::goBack() {
    if (course_.atStart())
        return;
    course_.back();
    beginStep();
}

/// A presenter's one button: the rest of the text, the film, each answer, and then the next step.
void LearnPage::present() {
    using Kind = lesson::Task::Kind;
    QScrollBar* bar = textArea_->verticalScrollBar();
    const lesson::Task* task = course_.exercise().task();
    const Watch* film = stage_->transport().watch();
    const bool watching =
        task == nullptr ? course_.exercise().step().tasks.empty() : task->kind == Kind::watch;
    if (bar->value() < bar->maximum()) {
        bar->setValue(bar->value() + bar->pageStep() * 4 / 5);
    } else if (film != nullptr && watching && !film->atEnd()) {
        stage_->transport().steer(
            [](Watch& watch) { watch.playing() ? watch.seek(watch.length()) : watch.play(); });
    } else if (task != nullptr && task->kind != Kind::date && task->kind != Kind::split) {
        course_.exercise().skipTask();
        respond();
        if (course_.exercise().task() == nullptr && words::reply(course_.exercise()).text.empty())
            goNext();
    } else {
        goNext();
    }
}

void LearnPage::playFilm() {
    stage_->transport().steer(&Watch::play);
}

void LearnPage::perform(Action action) {
    if (const auto intent = intentOf(action))
        respond(course_.exercise().handle(*intent));
}

bool LearnPage::pressKey(const QKeyEvent& event) {
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        switch (event.key()) {
        case Qt::Key_Plus:
        case Qt::Key_Equal: setZoom(zoomOf(look_) + zoomStep); return true;
        case Qt::Key_Minus: setZoom(zoomOf(look_) - zoomStep); return true;
        case Qt::Key_0: setZoom(usualZoom); return true;
        default: break;
        }
    }
    const auto action = actionOf(event);
    if (event.key() == Qt::Key_PageDown)
        present();
    else if (event.key() == Qt::Key_PageUp)
        goBack();
    else if (action == Action::hint || action == Action::undo || action == Action::redo ||
             action == Action::restart)
        perform(*action);
    else
        return stage_->isVisible() && board().pressPegKey(event);
    return true;
}

/// Sliders and scroll areas leave the presenter's keys to the page.
bool LearnPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    return (key.matches(QKeySequence::MoveToNextPage) || key.matches(QKeySequence::MoveToPreviousPage)) &&
           !key.modifiers().testFlag(Qt::KeypadModifier) && pressKey(key);
}

bool LearnPage::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Resize: arrange(); break;
    case QEvent::Show:
        display();
        introduce();
        break;
    case QEvent::Hide: templeClock_.stop(); break;
    default: break;
    }
    return QWidget::event(event);
}

void LearnPage::beginStep() {
    lesson::Exercise& exercise = course_.exercise();
    text_ = new StepText(look_, course_.chapter(), exercise.step());
    task_ = new TaskCard(look_, {[this](std::size_t option) {
                                     course_.exercise().choose(option);
                                     respond();
                                 },
                                 [this](const std::string& typed) {
                                     const auto before = course_.exercise().film();
                                     course_.exercise().answer(typed, calendarTime());
                                     if (course_.exercise().film() != before)
                                         stage_->transport().open(Watch(course_.exercise().film()));
                                     respond();
                                 },
                                 [this](Action action) { perform(action); }, [this] { playFilm(); }});
    replaceContent(*textArea_, text_);
    replaceContent(*taskArea_, task_);
    taskFrame_->setVisible(!exercise.step().tasks.empty());
    stage_->setVisible(exercise.step().stage.has_value());
    chapters_->setLabel(words::chapterOf(course_.chapterIndex()));
    back_->setEnabled(!course_.atStart());
    next_->setLabel(course_.atEnd() ? words::caption::leaveLesson : words::caption::nextStep);
    tasksShown_ = 0;
    stage_->transport().close();
    if (const auto& stage = exercise.step().stage; stage && exercise.film()) {
        Watch film(exercise.film());
        film.pause();
        film.seek(stage->after);
        stage_->transport().open(std::move(film));
    }
    display();
    introduce();
}

void LearnPage::introduce() {
    focusTask();
    announce(this, narrator_.introduce(course_.exercise(), course_.exercise().view(calendarTime())));
}

/// Shows and says what a move or an answer has led to.
void LearnPage::respond(const Events& events) {
    display(events);
    if (const auto view = course_.exercise().view(calendarTime()))
        announce(this, narrator_.respond(course_.exercise(), *view, events));
}

void LearnPage::followFilm() {
    course_.exercise().seekFilm(stage_->transport().watch()->at().atMost(SIZE_MAX));
    stage_->transport().watch()->playing() ? display() : respond();
}

void LearnPage::display(const Events& events) {
    const lesson::Exercise& exercise = course_.exercise();
    const auto view = exercise.view(calendarTime());
    if (view)
        stage_->display(*view, events);
    text_->light(view && view->calls ? view->calls->step : 0);
    task_->display(course_, view);
    dots_->display();
    arrange();
    if (std::exchange(tasksShown_, exercise.tasksDone()) != exercise.tasksDone())
        focusTask();
    if (!isVisible() || !view || !view->temple || !view->temple->since)
        templeClock_.stop();
    else if (!templeClock_.isActive())
        templeClock_.start();
    if (course_.progress() != remembered_) {
        course_.merge(host_.setting(lesson::Course::setting).value_or(""));
        remembered_ = course_.progress();
        host_.remember(lesson::Course::setting, remembered_);
    }
}

/// The keys go to whatever answers the task.
void LearnPage::focusTask() {
    const lesson::Task* task = course_.exercise().task();
    QWidget* target = task != nullptr ? static_cast<QWidget*>(taskFrame_) : next_;
    if (task_->field() != nullptr)
        target = task_->field();
    else if (task != nullptr && task->kind == lesson::Task::Kind::solve)
        target = &board();
    else if (task == nullptr && tasksShown_ > 0)
        target = next_;
    else if (course_.exercise().film())
        target = &stage_->transport();
    setFocusProxy(target);
    if (isVisible())
        setFocus(Qt::OtherFocusReason);
}

} // namespace hanoi::window
