#include "window/sheet.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QScroller>

#include "window/commands.hpp"
#include "window/convert.hpp"
#include "window/focus.hpp"
#include "window/parts.hpp"
#include "window/screen_reader.hpp"

namespace hanoi::window {

void styleScrolling(Look& look, QAbstractScrollArea& area) {
    QScroller::grabGesture(area.viewport(), QScroller::TouchGesture);
    QScrollBar* bar = area.verticalScrollBar();
    look.watch(bar, [&look, bar] {
        bar->setStyleSheet(
            QStringLiteral("QScrollBar { background: transparent; width: %1px; }"
                           "QScrollBar::handle { background: %2; border-radius: 3px; margin-left: %3px; "
                           "min-height: 32px; }"
                           "QScrollBar::add-line, QScrollBar::sub-line { height: 0; }"
                           "QScrollBar::add-page, QScrollBar::sub-page { background: none; }")
                .arg(look.px(14))
                .arg(look.colour(&scene::Theme::softText).name())
                .arg(look.px(6)));
    });
}

QScrollArea* scrolling(Look& look, QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    styleScrolling(look, *area);
    return area;
}

Sheet::Sheet(Look& look, QWidget* window, std::string_view title)
    : QWidget(window), look_(look), card_(new Card(look, 20)), scroll_(scrolling(look, new QWidget)),
      body_(look.column(scroll_->widget(), 10)), footer_(look.rowOrColumn(nullptr, 8)),
      buttons_(look.row(nullptr, 8)) {
    expose(this, QAccessible::Dialog);
    setAccessibleName(qt(title));
    card_->setParent(this);
    QBoxLayout* whole = look.column(card_, 16);
    look.watch(whole, [&look, whole] {
        const int side = look.upright() ? 18 : 32;
        whole->setContentsMargins(QMargins(side, 26, side, 24) * look.scale());
    });
    whole->addWidget(new Text(look, style::title, title));
    whole->addWidget(scroll_, 1);
    whole->addLayout(footer_);
    footer_->addLayout(buttons_, 1);
    buttons_->addStretch();
    window->installEventFilter(this);
}

void Sheet::open(QWidget* focused) {
    focusedBefore_ = window()->focusWidget();
    show();
    arrange();
    look_.watch(this,
                [this] { QMetaObject::invokeMethod(this, [this] { arrange(); }, Qt::QueuedConnection); });
    focused->setFocus(Qt::OtherFocusReason);
}

void Sheet::dismiss() {
    if (focusedBefore_)
        focusedBefore_->setFocus(Qt::OtherFocusReason);
    hide();
    deleteLater();
}

void Sheet::arrange() {
    setGeometry(parentWidget()->rect());
    const int margin = look_.px(14);
    const int cardWidth = std::min(look_.px(720), width() - 2 * margin);
    const QLayout* whole = card_->layout();
    const QMargins padding = whole->contentsMargins();
    const int bodyWidth = cardWidth - padding.left() - padding.right();
    const int bodyHeight =
        body_->hasHeightForWidth() ? body_->heightForWidth(bodyWidth) : body_->sizeHint().height();
    const int frame = padding.top() + padding.bottom() + 2 * whole->spacing() +
                      whole->itemAt(0)->sizeHint().height() + footer_->sizeHint().height();
    card_->resize(cardWidth, std::min(frame + bodyHeight + 2, height() - 2 * margin));
    card_->move(rect().center() - card_->rect().center());
}

bool Sheet::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        arrange();
    return false;
}

void Sheet::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), qt(faded(black, 0.45)));
}

void Sheet::mousePressEvent(QMouseEvent* event) {
    if (!card_->geometry().contains(event->position().toPoint()))
        send(this, app::Close{});
}

void Sheet::keyPressEvent(QKeyEvent* event) {
    // Keys end here, so that none plays on the board behind. Esc, F11 and Ctrl+Q are the window's.
    QScrollBar* bar = scroll_->verticalScrollBar();
    switch (event->key()) {
    case Qt::Key_Escape:
    case Qt::Key_F11:
    case Qt::Key_Q: event->ignore(); break;
    case Qt::Key_PageDown: bar->triggerAction(QScrollBar::SliderPageStepAdd); break;
    case Qt::Key_PageUp: bar->triggerAction(QScrollBar::SliderPageStepSub); break;
    default: break;
    }
}

bool Sheet::focusNextPrevChild(bool next) {
    moveFocus(*this, next);
    return true;
}

bool scrollByKey(QScrollArea& area, const QKeyEvent& event) {
    QScrollBar* bar = area.verticalScrollBar();
    switch (event.key()) {
    case Qt::Key_Down: bar->triggerAction(QScrollBar::SliderSingleStepAdd); return true;
    case Qt::Key_Up: bar->triggerAction(QScrollBar::SliderSingleStepSub); return true;
    case Qt::Key_PageDown: bar->triggerAction(QScrollBar::SliderPageStepAdd); return true;
    case Qt::Key_PageUp: bar->triggerAction(QScrollBar::SliderPageStepSub); return true;
    default: return false;
    }
}

} // namespace hanoi::window
