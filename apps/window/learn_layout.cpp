#include <QScrollArea>

#include "window/learn_page.hpp"

// Where the Learn page's parts go. The task is always in sight; where room is short, the text scrolls.
namespace hanoi::window {

namespace {

/// Left to itself, a bar stays on wherever its own width makes the text too long.
void showBarIfNeeded(QScrollArea& area) {
    const bool fits = area.widget()->heightForWidth(area.width()) <= area.height();
    area.setVerticalScrollBarPolicy(fits ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
}

} // namespace

/// Gives the height that the task then needs.
int LearnPage::fitTask(int width) {
    if (taskFrame_->isHidden())
        return 0;
    const QMargins padding = taskFrame_->layout()->contentsMargins();
    const int inside = width - padding.left() - padding.right();
    task_->fitTo(inside);
    return task_->heightForWidth(inside) + padding.top() + padding.bottom();
}

void LearnPage::stackText(QRect room) {
    const int gap = taskFrame_->isHidden() ? 0 : look_.px(look_.narrow() ? 10 : 18);
    const int wanted = text_->heightForWidth(room.width());
    const int task =
        std::min(fitTask(room.width()), room.height() - gap - std::min(wanted, room.height() / 5));
    const int text = std::min(wanted, room.height() - gap - task);
    textArea_->setGeometry(room.x(), room.y(), room.width(), text);
    taskFrame_->setGeometry(room.x(), room.y() + text + gap, room.width(), task);
}

void LearnPage::arrange() {
    if (step_ == nullptr)
        return;
    const bool narrow = look_.narrow();
    QRect page = rect() - (narrow ? QMargins(12, 12, 12, 10) : QMargins(40, 24, 32, 32)) * look_.scale();
    if (!remark_->isHidden()) {
        remark_->setGeometry(page.x(), page.y(), page.width(), remark_->heightForWidth(page.width()));
        page.setTop(remark_->geometry().bottom() + look_.px(12));
    }
    for (Button* button : {back_, next_})
        button->setMinimumWidth(narrow ? 0 : look_.px(100));
    look_.upright() ? arrangeUpright(page) : arrangeSideBySide(page);
    taskFrame_->layout()->activate();
    showBarIfNeeded(*textArea_);
    showBarIfNeeded(*taskArea_);
}

/// The board on top, at a height that does not depend on the replies.
void LearnPage::arrangeUpright(QRect page) {
    const int gap = look_.px(12);
    const int footer = look_.targetSize();
    footer_->setGeometry(page.x(), page.bottom() + 1 - footer, page.width(), footer);
    page.setHeight(page.height() - footer - gap);
    if (step_->stage) {
        const bool figure = step_->stage->companion != lesson::Companion::none;
        const int usual = figure ? 50 : 36;
        stage_->setGeometry(page.x(), page.y(), page.width(),
                            page.height() * (step_->stage->code ? 66 : usual) / 100);
        page.setTop(stage_->geometry().bottom() + gap);
    }
    stackText(page);
}

void LearnPage::arrangeSideBySide(QRect page) {
    const bool narrow = look_.narrow();
    const int gap = look_.px(narrow ? 12 : 32);
    const int footer = look_.targetSize();
    const lesson::Step& step = *step_;
    QRect words = page.adjusted(0, narrow ? 0 : look_.px(14), 0, -footer - gap / 2);
    const auto overflows = [&](int taskRoom) {
        return text_->heightForWidth(words.width()) + (step.tasks.empty() ? 0 : taskRoom) > words.height();
    };

    // The widths do not depend on the replies, so that the board stands still while it is played on.
    const int usualTask = look_.px(260 * look_.textZoom());
    if (step.stage) {
        words.setWidth(std::min(look_.px(430 * look_.textZoom()), page.width() / 2));
        if (step.stage->code)
            words.setWidth(std::min(words.width(), page.width() * (narrow ? 36 : 40) / 100));
        else if (overflows(usualTask))
            words.setWidth(
                std::min(look_.px(540 * look_.textZoom()), page.width() * (narrow ? 52 : 55) / 100));
    } else {
        words.setWidth(std::min(look_.px(820 * look_.textZoom()), page.width()));
        if (overflows(usualTask))
            words.setWidth(page.width());
        words.moveLeft(page.left() + (page.width() - words.width()) / 2);
    }
    footer_->setGeometry(words.x(), page.bottom() + 1 - footer, words.width(), footer);
    QRect beside = page.adjusted(words.width() + gap, 0, 0, 0);

    const bool crowded = !step.tasks.empty() && !step.stage->code && overflows(usualTask);
    if (crowded && step.stage->companion == lesson::Companion::none && stage_->film()->isHidden()) {
        const int task = std::min(fitTask(beside.width()), page.height() * 3 / 5);
        textArea_->setGeometry(words);
        taskFrame_->setGeometry(beside.x(), beside.bottom() + 1 - task, beside.width(), task);
        beside.setHeight(beside.height() - task - gap / 2);
    } else {
        stackText(words);
    }
    stage_->setGeometry(beside);
}

} // namespace hanoi::window
