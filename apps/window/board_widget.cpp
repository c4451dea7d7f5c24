#include "window/board_widget.hpp"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>

#include "notation/typed.hpp"
#include "window/commands.hpp"
#include "window/convert.hpp"
#include "window/focus.hpp"
#include "window/painting.hpp"
#include "window/screen_reader.hpp"
#include "window/speaker.hpp"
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

BoardWidget::BoardWidget(Look& look) : look_(look) {
    expose(this, QAccessible::Grouping, [this] { return nameOf(controller_.board()); });
    for (const Peg peg : firstPegs(limits::playablePegs)) {
        pegs_.push_back(new PegButton(this));
        connect(pegs_.back(), &QAbstractButton::clicked, this, [this, peg] { ask(controller_.pick(peg)); });
    }
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    look.watch(this, [this] {
        controller_.setReducedMotion(look_.reducedMotion());
        update();
    });
}

void BoardWidget::display(scene::Board board, bool playable, const Events& events) {
    if (events.empty() && playable == controller_.playable() && board == controller_.board())
        return;
    controller_.show(std::move(board), playable, events);
    describePegs();
    refresh();
    playSounds();
}

void BoardWidget::playSounds() {
    const auto sounds = controller_.takeSounds(std::chrono::steady_clock::now().time_since_epoch());
    if (!sounds.empty())
        Speaker::of(*this).play(sounds);
}

void BoardWidget::describePegs() {
    const scene::Board& board = controller_.board();
    const Position whole = wholePosition(board);
    const scene::Layout layout = controller_.layout();
    for (const Peg peg : firstPegs(pegs_.size())) {
        QAbstractButton& button = *pegs_[indexOf(peg)];
        button.setVisible(board.rules.has(peg));
        if (!board.rules.has(peg))
            continue;
        const scene::Rect column = layout.column(peg);
        button.setGeometry(qRound(column.x), 0, qRound(column.width), height());
        button.setEnabled(controller_.playable());
        const bool goal = std::ranges::find(board.goalPegs, peg) != board.goalPegs.end();
        const QString name = qt(words::spoken::pegName(whole, peg, heldAloud(board), goal));
        if (name != button.accessibleName())
            button.setAccessibleName(name);
    }
}

void BoardWidget::aimBy(int pegsToTheRight) {
    controller_.aimBy(pegsToTheRight);
    announce(this, pegs_.at(indexOf(controller_.aim().value_or(Peg::a)))->accessibleName().toStdString());
    refresh();
}

void BoardWidget::ask(const std::optional<DiscIntent>& intent) {
    if (intent)
        send(this, *intent);
    refresh();
}

/// Frames run only while something moves, so a still board costs nothing. Before the board is first seen they
/// would only delay it.
void BoardWidget::startFrames() {
    if (!painted_ || !controller_.animating() || frames_.isActive())
        return;
    frames_.start(static_cast<int>(1000 / std::max(60.0, screen()->refreshRate())), Qt::PreciseTimer, this);
    sinceFrame_.start();
}

void BoardWidget::refresh() {
    startFrames();
    constexpr std::array shapes{Qt::ArrowCursor, Qt::OpenHandCursor, Qt::ClosedHandCursor};
    if (const auto shape = shapes.at(static_cast<std::size_t>(controller_.cursor()));
        shape != cursor().shape())
        setCursor(shape);
    // A pointer may report far more often than the screen can show.
    if (!frames_.isActive())
        update();
}

void BoardWidget::timerEvent(QTimerEvent* /*event*/) {
    controller_.advance(std::chrono::milliseconds(sinceFrame_.restart()));
    if (!controller_.animating())
        frames_.stop();
    update();
    playSounds();
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/) {
    if (!controller_.playable())
        paintFocusRing(*this, look_, 16);
    QPainter painter(this);
    paint(painter, controller_.draw(look_.theme(), hasFocus()));
    painted_ = true;
    startFrames();
}

bool BoardWidget::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::FocusIn:
        if (keyboardInUse(*this))
            controller_.aimBy(0);
        break;
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate: ask(controller_.letGo()); break;
    case QEvent::Leave:
        controller_.leave();
        refresh();
        break;
    case QEvent::Resize:
        controller_.resize(fromQt(size()));
        describePegs();
        refresh();
        break;
    default: break;
    }
    return QWidget::event(event);
}

void BoardWidget::mousePressEvent(QMouseEvent* event) {
    ask(event->buttons() == Qt::LeftButton ? controller_.press(fromQt(event->position()), pointerOf(*event))
                                           : controller_.letGo());
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event) {
    const auto aim = controller_.aim();
    controller_.move(fromQt(event->position()));
    if (controller_.board().held || aim != controller_.aim())
        refresh();
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        ask(controller_.release(fromQt(event->position()), pointerOf(*event)));
}

bool BoardWidget::pressPegKey(const QKeyEvent& event) {
    const auto peg = pegOf(event);
    if (!controller_.playable() || !peg || !controller_.board().rules.has(*peg))
        return false;
    setFocus(Qt::ShortcutFocusReason);
    if (!event.isAutoRepeat())
        ask(controller_.pick(peg));
    return true;
}

void BoardWidget::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up) {
        announce(this, nameOf(controller_.board()));
        return;
    }
    event->setAccepted(controller_.playable());
    if (!controller_.playable() || pressPegKey(*event))
        return;
    switch (event->key()) {
    case Qt::Key_Left: aimBy(-1); break;
    case Qt::Key_Right: aimBy(1); break;
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter: ask(controller_.pick()); break;
    case Qt::Key_Escape:
        event->setAccepted(controller_.letGo().has_value());
        ask(controller_.letGo());
        break;
    default: event->ignore(); break;
    }
}

} // namespace hanoi::window
