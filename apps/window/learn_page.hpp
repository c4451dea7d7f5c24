#pragma once

#include "window/message_card.hpp"
#include "window/page.hpp"
#include "window/stage_card.hpp"
#include "window/step_dots.hpp"
#include "window/task_card.hpp"

class QScrollArea;

namespace hanoi::window {

/// The lesson: a step's words and task beside its board.
class LearnPage : public Page {
public:
    explicit LearnPage(Look& look);

    void display(const app::View& view, const Events& events) override;
    bool pressKey(const QKeyEvent& event) override;
    [[nodiscard]] QWidget* barControls() const override { return chapter_; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openMenu();
    void beginStep(const lesson::Course& course);
    void focusTask(const app::LessonView& view);
    void arrange();
    void arrangeUpright(QRect page);
    void arrangeSideBySide(QRect page);
    void stackText(QRect room);
    [[nodiscard]] int fitTask(int width);

    Look& look_;
    const lesson::Step* step_ = nullptr;
    std::size_t tasksDone_ = 0;
    std::size_t chapterIndex_ = 0;
    app::Buttons chapters_;
    app::Buttons resets_;
    app::Buttons textSizes_;
    Button* chapter_;
    StepText* text_ = nullptr;
    QScrollArea* textArea_;
    TaskCard* task_ = nullptr;
    QScrollArea* taskArea_;
    Card* taskFrame_;
    MessageCard* remark_;
    StageCard* stage_;
    QWidget* footer_;
    Button* back_;
    StepDots* dots_;
    Button* next_;
};

} // namespace hanoi::window
