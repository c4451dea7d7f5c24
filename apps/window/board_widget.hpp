#pragma once

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QWidget>

#include "scene/board/controller.hpp"
#include "window/look.hpp"

class QAbstractButton;

namespace hanoi::window {

/// Gives the pointer and the keys to a scene::BoardController, sends what it asks for, and paints it.
class BoardWidget : public QWidget {
public:
    explicit BoardWidget(Look& look);

    /// The events are those that led to this board.
    void display(scene::Board board, bool playable, const Events& events = {});

    /// Handles a key that names a peg, wherever the focus is. False for other keys.
    bool pressPegKey(const QKeyEvent& event);

    [[nodiscard]] const scene::BoardController& controller() const { return controller_; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void timerEvent(QTimerEvent* event) override;

private:
    void ask(const std::optional<DiscIntent>& intent);
    void describePegs();
    void aimBy(int pegsToTheRight);
    void startFrames();
    void refresh();
    void playSounds();

    Look& look_;
    scene::BoardController controller_;
    std::vector<QAbstractButton*> pegs_;
    QBasicTimer frames_;
    QElapsedTimer sinceFrame_;
    bool painted_ = false;
};

} // namespace hanoi::window
