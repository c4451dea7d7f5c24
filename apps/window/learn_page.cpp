#include "window/learn_page.hpp"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

#include "window/commands.hpp"
#include "window/convert.hpp"
#include "window/handouts.hpp"
#include "window/menu.hpp"
#include "window/screen_reader.hpp"
#include "window/sheet.hpp"

namespace hanoi::window {

namespace {

/// In the order of app::SettingsView::textSizes.
constexpr std::array textSizeKeys{Qt::Key_Plus, Qt::Key_Minus, Qt::Key_0};

/// The old content lives on for a moment, because the click that replaces it may have come from it.
void replaceContent(QScrollArea& area, QWidget* content) {
    area.takeWidget()->deleteLater();
    content->setMinimumSize(1, 1);
    area.setWidget(content);
    content->setAutoFillBackground(false);
}

} // namespace

LearnPage::LearnPage(Look& look)
    : look_(look), chapter_(new Button(look, Glyph::chevron, Button::Kind::bare)),
      textArea_(scrolling(look, new QWidget)), taskArea_(scrolling(look, new QWidget)),
      taskFrame_(new Card(look)), remark_(new MessageCard(look)), stage_(new StageCard(look)),
      footer_(new QWidget), back_(new Button(look)), dots_(new StepDots(look)), next_(new Button(look)) {
    chapter_->onClick([this] { openMenu(); });
    expose(taskFrame_, QAccessible::Grouping);
    look.row(taskFrame_, 0, {20, 16, 20, 16})->addWidget(taskArea_);
    QBoxLayout* row = look.row(footer_, 8);
    row->addWidget(back_);
    row->addWidget(dots_, 1);
    row->addWidget(next_);
    for (QWidget* part : std::initializer_list<QWidget*>{remark_, textArea_, taskFrame_, stage_, footer_})
        part->setParent(this);
    for (QWidget* part : findChildren<QWidget*>())
        part->installEventFilter(this);
    // Later, once every label has its new font.
    look.watch(this,
               [this] { QMetaObject::invokeMethod(this, [this] { arrange(); }, Qt::QueuedConnection); });
}

void LearnPage::openMenu() {
    auto* menu = new Menu(look_, chapter_);
    menu->addChoices(chapters_, true);
    menu->addSeparator();
    addHandouts(*menu, chapterIndex_);
    for (const app::Button& reset : resets_)
        menu->add(reset);
    menu->addSeparator();
    for (std::size_t index = 0; index < textSizeKeys.size(); ++index)
        menu->add(textSizes_.at(index), Qt::CTRL | textSizeKeys.at(index));
    menu->open();
}

bool LearnPage::pressKey(const QKeyEvent& event) {
    const auto* const size =
        std::ranges::find(textSizeKeys, event.key() == Qt::Key_Equal ? Qt::Key_Plus : event.key());
    QScrollBar* bar = textArea_->verticalScrollBar();
    if (size != textSizeKeys.end() && event.modifiers().testFlag(Qt::ControlModifier))
        send(this, textSizes_.at(static_cast<std::size_t>(size - textSizeKeys.begin())).command);
    else if (event.key() == Qt::Key_PageDown && bar->value() < bar->maximum())
        bar->setValue(bar->value() + bar->pageStep() * 4 / 5);
    else if (event.key() == Qt::Key_PageDown)
        send(this, app::Turn::present);
    else if (event.key() == Qt::Key_PageUp)
        send(this, app::Turn::retract);
    else
        return stage_->isVisible() && stage_->board()->pressPegKey(event);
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

void LearnPage::display(const app::View& view, const Events& events) {
    const auto& shown = std::get<app::LessonView>(view.page);
    const lesson::Exercise& exercise = shown.course.exercise();
    const bool newStep = step_ != &exercise.step();
    if (newStep)
        beginStep(shown.course);
    chapters_ = shown.chapters;
    chapterIndex_ = shown.course.chapterIndex();
    resets_ = shown.resets;
    textSizes_ = view.settings.textSizes;
    chapter_->setLabel(shown.chapter);
    back_->display(shown.back);
    dots_->displaySteps(shown);
    next_->display(shown.next);
    stage_->displayCode(shown.code);
    if (shown.stage)
        stage_->display(*shown.stage, shown.film, events);
    text_->light(shown.stage && shown.stage->calls ? shown.stage->calls->step : 0);
    const bool taskChanged = shown.task && task_->display(*shown.task);
    if (taskChanged)
        taskFrame_->setAccessibleName(qt(shown.task->heading));
    const bool remarkChanged = shown.remark || !remark_->isHidden();
    if (shown.remark)
        remark_->display(*shown.remark);
    remark_->setVisible(shown.remark.has_value());
    if (newStep || taskChanged || remarkChanged)
        arrange();
    if (std::exchange(tasksDone_, exercise.tasksDone()) != exercise.tasksDone() || newStep)
        focusTask(shown);
}

void LearnPage::beginStep(const lesson::Course& course) {
    step_ = &course.exercise().step();
    replaceContent(*textArea_, text_ = new StepText(look_, course.chapter(), *step_));
    replaceContent(*taskArea_, task_ = new TaskCard(look_));
    taskFrame_->setVisible(!step_->tasks.empty());
    stage_->setVisible(step_->stage.has_value());
}

/// The keys go to whatever answers the task.
void LearnPage::focusTask(const app::LessonView& view) {
    const lesson::Task* task = view.course.exercise().task();
    QWidget* target = task != nullptr ? static_cast<QWidget*>(taskFrame_) : next_;
    if (task_->field() != nullptr)
        target = task_->field();
    else if (task != nullptr && task->kind == lesson::Task::Kind::solve)
        target = stage_->board();
    else if (task != nullptr && task->kind == lesson::Task::Kind::run)
        target = stage_->code();
    else if (view.film && (task != nullptr ? task->kind == lesson::Task::Kind::watch : tasksDone_ == 0))
        target = stage_->film();
    setFocusProxy(target);
    if (isVisible())
        setFocus(Qt::OtherFocusReason);
}

} // namespace hanoi::window
