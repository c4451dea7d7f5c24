#pragma once

#include <string_view>

#include <QPointer>
#include <QWidget>

#include "app/view.hpp"
#include "window/look.hpp"

class QAbstractScrollArea;
class QScrollArea;

namespace hanoi::window {

/// A card over the dimmed window, in place of a dialog. Esc or a click beside it asks to close it.
class Sheet : public QWidget {
public:
    Sheet(Look& look, QWidget* window, std::string_view title);

    /// Fill these, then call open(). The body scrolls if it must.
    [[nodiscard]] QBoxLayout* body() const { return body_; }
    [[nodiscard]] QBoxLayout* footer() const { return footer_; }
    [[nodiscard]] QBoxLayout* buttons() const { return buttons_; }

    void open(QWidget* focused);
    virtual void display(const app::View& /*view*/) {}
    /// Gives the focus back, and deletes the sheet.
    void dismiss();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void arrange();

    Look& look_;
    QWidget* card_;
    QScrollArea* scroll_;
    QBoxLayout* body_;
    QBoxLayout* footer_;
    QBoxLayout* buttons_;
    QPointer<QWidget> focusedBefore_;
};

/// A slim bar, and scrolling with a finger anywhere in the area.
void styleScrolling(Look& look, QAbstractScrollArea& area);

/// A frameless, see-through area in which `content` scrolls up and down.
QScrollArea* scrolling(Look& look, QWidget* content);

/// The arrows and the page keys. False for any other.
bool scrollByKey(QScrollArea& area, const QKeyEvent& event);

} // namespace hanoi::window
