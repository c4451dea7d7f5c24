#pragma once

#include <functional>

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QWidget>

#include "scene/board/animation.hpp"
#include "scene/board/board.hpp"
#include "scene/board/gestures.hpp"
#include "window/look.hpp"

class QAbstractButton;

namespace hanoi::window {

/// A board that can be played on. It asks for changes through intents, and is told the result.
class BoardWidget : public QWidget {
public:
    /// `send` must call display() before it returns.
    BoardWidget(Look& look, std::function<void(const Intent&)> send);

    /// The events are those that led to this board.
    void display(scene::Board board, const Events& events = {});

    /// A board that is not playable lights no column and sends nothing.
    void setPlayable(bool playable);

    /// Handles a key that names a peg, wherever the focus is. False for other keys.
    bool pressPegKey(const QKeyEvent& event);

    [[nodiscard]] const scene::Board& board() const { return board_; }
    [[nodiscard]] const scene::Motion& motion() const { return animation_.motion(); }
    [[nodiscard]] scene::Layout boardLayout() const;
    [[nodiscard]] bool animating() const { return frames_.isActive(); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void timerEvent(QTimerEvent* event) override;

private:
    void ask(const std::optional<Intent>& intent);
    void describePegs();
    void aimBy(int pegsToTheRight);
    void letGo();
    void refresh(const Events& events = {});

    Look& look_;
    std::function<void(const Intent&)> send_;
    scene::Board board_;
    std::vector<QAbstractButton*> pegs_;
    scene::Gestures gestures_;
    scene::Animation animation_;
    bool playable_ = true;
    QBasicTimer frames_;
    QElapsedTimer sinceFrame_;
};

} // namespace hanoi::window
