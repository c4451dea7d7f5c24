#include "window/board_widget.hpp"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>

#include "notation/typed.hpp"
#include "scene/board/confetti.hpp"
#include "window/convert.hpp"
#include "window/focus.hpp"
#include "window/painting.hpp"
#include "window/screen_reader.hpp"
#include "words/narrator.hpp"

namespace hanoi::window {

namespace {

std::optional<Peg> pegOf(const QKeyEvent& event) {
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    // Without Num Lock, the number pad's 1 to 6 arrive as these keys.
    if (event.modifiers().testFlag(Qt::KeypadModifier)) {
        switch (event.key()) {
        case Qt::Key_End: return Peg::a;
        case Qt::Key_Down: return Peg::b;
        case Qt::Key_PageDown: return Peg::c;
        case Qt::Key_Left: return pegAt(3);
        case Qt::Key_Clear: return pegAt(4);
        case Qt::Key_Right: return pegAt(5);
        default: break;
        }
    }
    return event.key() <= Qt::Key_Z ? pegOfKey(static_cast<char>(event.key())) : std::nullopt;
}

/// Stands for a peg to screen readers and voice control. The board does the drawing and takes the input.
class PegButton : public QAbstractButton {
public:
    explicit PegButton(QWidget* board) : QAbstractButton(board) {
        setFocusPolicy(Qt::NoFocus);
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {}
};

/// A block in the hand is spoken of as if it were on its peg.
std::optional<Held> heldAloud(const scene::Board& board) {
    return board.block == 1 ? board.held : std::nullopt;
}

std::string nameOf(const scene::Board& board) {
    return words::spoken::boardName(wholePosition(board), board.rules.pegCount(), heldAloud(board));
}

} // namespace

BoardWidget::BoardWidget(Look& look, std::function<void(const Intent&)> send)
    : look_(look), send_(std::move(send)) {
    expose(this, QAccessible::Grouping, [this] { return nameOf(board_); });
    for (const Peg peg : firstPegs(limits::playablePegs)) {
        pegs_.push_back(new PegButton(this));
        connect(pegs_.back(), &QAbstractButton::clicked, this, [this, peg] { ask(gestures_.pick(peg)); });
    }
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    look.watch(this, [this] { update(); });
}

void BoardWidget::display(scene::Board board, const Events& events) {
    board_ = std::move(board);
    gestures_.follow(board_.position, board_.held, board_.rules.pegCount());
    describePegs();
    refresh(events);
}

void BoardWidget::describePegs() {
    const Position whole = wholePosition(board_);
    const scene::Layout layout = boardLayout();
    for (const Peg peg : firstPegs(pegs_.size())) {
        QAbstractButton& button = *pegs_[indexOf(peg)];
        button.setVisible(board_.rules.has(peg));
        if (!board_.rules.has(peg))
            continue;
        const scene::Rect column = layout.column(peg);
        button.setGeometry(qRound(column.x), 0, qRound(column.width), height());
        const bool goal = std::ranges::find(board_.goalPegs, peg) != board_.goalPegs.end();
        const QString name = qt(words::spoken::pegName(whole, peg, heldAloud(board_), goal));
        if (name != button.accessibleName())
            button.setAccessibleName(name);
    }
}

void BoardWidget::aimBy(int pegsToTheRight) {
    gestures_.step(pegsToTheRight);
    announce(this, pegs_.at(indexOf(gestures_.aim().value_or(Peg::a)))->accessibleName().toStdString());
}

void BoardWidget::setPlayable(bool playable) {
    playable_ = playable;
    for (QAbstractButton* peg : pegs_)
        peg->setEnabled(playable);
    refresh();
}

scene::Layout BoardWidget::boardLayout() const {
    return layoutOf(board_, fromQt(size()));
}

void BoardWidget::ask(const std::optional<Intent>& intent) {
    if (intent && playable_)
        send_(*intent);
    refresh();
}

void BoardWidget::letGo() {
    if (board_.held)
        ask(intent::Cancel{});
}

void BoardWidget::refresh(const Events& events) {
    animation_.follow(board_.position, gestures_.hand(boardLayout()), events);
    if (look_.reducedMotion())
        animation_.finish();
    // Frames run only while something moves, so a still board costs nothing.
    if (animation_.running() && !frames_.isActive()) {
        frames_.start(static_cast<int>(1000 / std::max(60.0, screen()->refreshRate())), Qt::PreciseTimer,
                      this);
        sinceFrame_.start();
    }
    const auto aim = gestures_.aim();
    const bool canGrab = playable_ && aim && (board_.held || board_.position.top(*aim));
    const Qt::CursorShape hand = board_.held ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
    if (const Qt::CursorShape shape = canGrab ? hand : Qt::ArrowCursor; shape != cursor().shape())
        setCursor(shape);
    // A pointer may report far more often than the screen can show.
    if (!frames_.isActive())
        update();
}

void BoardWidget::timerEvent(QTimerEvent* /*event*/) {
    animation_.advance(std::chrono::milliseconds(sinceFrame_.restart()));
    if (!animation_.running())
        frames_.stop();
    update();
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/) {
    const scene::Layout layout = boardLayout();
    const bool ring = gestures_.byKeyboard() && hasFocus();
    const bool aims = playable_ && (ring || !gestures_.byKeyboard());
    const scene::Pose pose{motion().spots(), aims ? gestures_.aim() : std::nullopt, ring};
    scene::Scene shapes = drawBoard(board_, pose, layout, look_.theme());
    if (const auto age = animation_.confetti())
        drawConfetti(shapes, layout, board_.position.pegOf(Disc::smallest), *age);
    if (!playable_)
        paintFocusRing(*this, look_, 16);
    QPainter painter(this);
    paint(painter, shapes);
}

bool BoardWidget::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::FocusIn:
        if (keyboardInUse(*this))
            gestures_.step(0);
        break;
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate: letGo(); break;
    case QEvent::Leave:
        gestures_.leave();
        refresh();
        break;
    case QEvent::Resize:
        describePegs();
        refresh();
        break;
    default: break;
    }
    return QWidget::event(event);
}

void BoardWidget::mousePressEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::LeftButton)
        ask(gestures_.press(fromQt(event->position()), boardLayout(), pointerOf(*event)));
    else
        letGo();
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event) {
    const auto aim = gestures_.aim();
    gestures_.move(fromQt(event->position()), boardLayout());
    if (board_.held || aim != gestures_.aim())
        refresh();
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        ask(gestures_.release(fromQt(event->position()), boardLayout()));
    if (pointerOf(*event) == scene::Pointer::finger) {
        gestures_.leave();
        refresh();
    }
}

bool BoardWidget::pressPegKey(const QKeyEvent& event) {
    const auto peg = pegOf(event);
    if (!playable_ || !peg || !board_.rules.has(*peg))
        return false;
    setFocus(Qt::ShortcutFocusReason);
    if (!event.isAutoRepeat())
        ask(gestures_.pick(*peg));
    return true;
}

void BoardWidget::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up) {
        announce(this, nameOf(board_));
        return;
    }
    event->setAccepted(playable_);
    if (!playable_ || pressPegKey(*event))
        return;
    switch (event->key()) {
    case Qt::Key_Left: aimBy(-1); break;
    case Qt::Key_Right: aimBy(1); break;
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!event->isAutoRepeat())
            ask(gestures_.pickAimed());
        break;
    case Qt::Key_Escape: letGo(); break;
    default: event->ignore(); return;
    }
    refresh();
}

} // namespace hanoi::window
