#include <QLineEdit>

#include "window/inputs.hpp"
#include "window_fixture.hpp"

namespace hanoi::window {
namespace {

class Keyboard : public Window {
protected:
    void send(int code, const QString& text, quint32 place, bool repeated) {
        QKeyEvent event(QEvent::KeyPress, code, {}, place, 0, 0, text, repeated);
        QApplication::sendEvent(window->windowHandle(), &event);
    }

    void repeat(Qt::Key code, const QString& text = {}) {
        for (int times = 0; times < 10; ++times)
            send(code, text, 0, true);
    }
};

TEST_F(Keyboard, AHeldKeyRepeatsNoHintLiftOrRestart) {
    type("ac");
    repeat(Qt::Key_H, "h");
    repeat(Qt::Key_R, "r");
    repeat(Qt::Key_W, "w");
    repeat(Qt::Key_A, "a");
    expectBoard("AAC", 1);
    EXPECT_FALSE(game().assisted);
}

TEST_F(Keyboard, AHeldEnterPressesAButtonOnce) {
    button("Hint")->setFocus();
    key(Qt::Key_Return);
    repeat(Qt::Key_Return, "\r");
    EXPECT_TRUE(shows("Disc 3 has to reach C"));
    EXPECT_TRUE(board().controller().board().marks.arrows.empty());
}

TEST_F(Keyboard, AHeldUndoStopsAtTheFirstMove) {
    type("ab ac bc r ac ab");
    type("u");
    repeat(Qt::Key_U, "u");
    expectBoard("AAA", 0);
}

TEST_F(Keyboard, CtrlQQuitsWhereGreekHasASign) {
    QKeyEvent event(QEvent::KeyPress, Qt::Key_Semicolon, Qt::ControlModifier, 24, 0, 0);
    QApplication::sendEvent(window->windowHandle(), &event);
    EXPECT_FALSE(window->isVisible());
}

TEST_F(Keyboard, AFieldGetsWhatIsTyped) {
    auto* field = new Field(look, "field");
    field->setParent(window.get());
    field->show();
    field->setFocus();
    send(u'Ф', "ф", 38, false);
    send(u'Ф', "ф", 38, true);
    send(u'É', "é", 11, false);
    EXPECT_EQ(field->text().toStdString(), "ффé");
}

} // namespace
} // namespace hanoi::window
