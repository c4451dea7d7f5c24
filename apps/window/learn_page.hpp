#pragma once

#include <QTimer>

#include "host/host.hpp"
#include "play/actions.hpp"
#include "window/page.hpp"
#include "window/stage_card.hpp"
#include "window/step_dots.hpp"
#include "window/task_card.hpp"
#include "words/narrator.hpp"

class QScrollArea;

namespace hanoi::window {

/// The lesson: a step's words and task beside its board. It never touches the host's game.
class LearnPage : public Page {
public:
    /// `leave` is called after the last step.
    LearnPage(Look& look, Host& host, std::function<void()> leave);

    void openChapter(std::size_t chapter);

    bool pressKey(const QKeyEvent& event) override;

    [[nodiscard]] QWidget* barControls() const override { return chapters_; }
    [[nodiscard]] const lesson::Course& course() const { return course_; }
    [[nodiscard]] BoardWidget& board() const { return stage_->board(); }

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fillMenu(QMenu& menu);
    void setZoom(int percent);
    void goNext();
    void goBack();
    void present();
    void playFilm();
    void perform(Action action);
    void beginStep();
    void followFilm();
    void display(const Events& events = {});
    void respond(const Events& events = {});
    void introduce();
    void focusTask();
    void arrange();
    void stackText(QRect room);
    [[nodiscard]] int fitTask(int width);

    Look& look_;
    Host& host_;
    lesson::Course course_;
    std::string remembered_;
    std::size_t tasksShown_ = 0;
    words::spoken::Narrator narrator_;
    Button* chapters_;
    StepText* text_ = nullptr;
    QScrollArea* textArea_;
    TaskCard* task_ = nullptr;
    QScrollArea* taskArea_;
    Card* taskFrame_;
    StageCard* stage_;
    QWidget* footer_;
    Button* back_;
    StepDots* dots_;
    Button* next_;
    QTimer templeClock_;
};

} // namespace hanoi::window
