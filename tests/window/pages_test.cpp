#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTemporaryDir>

#include "notation/puzzles.hpp"
#include "window_fixture.hpp"
#include "words/check.hpp"
#include "words/coach.hpp"
#include "words/new_game.hpp"
#include "words/review.hpp"

namespace hanoi::window {
namespace {

class Pages : public Window {
protected:
    [[nodiscard]] std::string code() const { return toCode(game().puzzle()); }

    void paste(const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        key(Qt::Key_V, Qt::ControlModifier);
        awaitReading();
    }

    void drop(const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        drop(data);
    }

    void drop(const QMimeData& data) {
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent letGo({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window.get(), &enter);
        QApplication::sendEvent(window.get(), &letGo);
        awaitReading();
    }

    void awaitReading() {
        ASSERT_TRUE(
            QTest::qWaitFor([this] { return !shows(words::readingList) && !shows(words::judging); }, 60'000));
    }

    QTemporaryDir folder;
};

TEST_F(Pages, TheNewSheetStartsEveryKind) {
    resize(640, 480);
    for (const Kind kind : kinds) {
        clickButton("New…");
        clickButton(words::label(kind));
        clickButton("Start");
        EXPECT_EQ(kindOf(game().setup), kind);
    }
}

TEST_F(Pages, ACodeIsCopiedAndPastedAndABadOneChangesNothing) {
    type("ab");
    key(Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(QGuiApplication::clipboard()->text(), qt(code()));
    paste("nonsense");
    EXPECT_TRUE(shows("Your game is as it was."));
    clickButton("New…");
    paste("classic/7/AAA/CCC");
    EXPECT_FALSE(button("Start")->isEnabled());
    key(Qt::Key_Return);
    clickButton("Cancel");
    expectBoard("AAB", 1);
    EXPECT_FALSE(shows("goal"));
    paste(" cyclic/4/ABC/DAB\r\n");
    EXPECT_EQ(code(), "cyclic/4/ABC/DAB");
    EXPECT_TRUE(shows("goal"));
}

TEST_F(Pages, SixPegsAreReachedInASmallWindow) {
    resize(640, 480);
    paste("classic/6/A/F");
    drag(Peg::a, pegAt(4));
    click(over(pegAt(4)));
    click(over(pegAt(3)));
    type("de 54");
    key(Qt::Key_Left, Qt::KeypadModifier);
    key(Qt::Key_Clear, Qt::KeypadModifier);
    key(Qt::Key_5, Qt::KeypadModifier);
    key(Qt::Key_Right, Qt::KeypadModifier);
    expectBoard("F", 6);
}

TEST_F(Pages, TheTopBarKeepsItsTargetsInANarrowWindow) {
    for (const int width : {480, 560, 800, 1280}) {
        resize(width, 480);
        int edge = 0;
        for (const auto* name : {"Play", "Journey", "Learn", "Fewer discs", "More discs", "New…",
                                 "Turn the sound off", "Menu"}) {
            if (width < 560 && std::string_view(name) == "New…")
                continue;
            const QWidget* target = button(name);
            ASSERT_NE(target, nullptr) << name;
            EXPECT_GE(std::min(target->width(), target->height()), 44) << name;
            EXPECT_GE(target->mapTo(window.get(), QPoint()).x(), edge) << name;
            edge = target->mapTo(window.get(), QPoint(target->width(), 0)).x();
        }
        EXPECT_LE(edge, width);
    }
}

TEST_F(Pages, APerfectWinEarnsItsStarUnderANameThatStaysText) {
    clickButton("Records");
    EXPECT_EQ(button("3 discs")->accessibleDescription(), "Not yet");
    EXPECT_TRUE(shows("No records yet"));
    clickButton("3 discs");
    type("ac ab cb ac ba bc ac");
    clickButton("Records");
    find<QLineEdit>()->setFocus();
    type("<b>x</b>");
    key(Qt::Key_Return);
    EXPECT_EQ(button("3 discs")->accessibleDescription(), "Perfect");
    EXPECT_TRUE(shows("<b>x</b>"));
    for (const QLabel* label : window->findChildren<QLabel*>())
        EXPECT_EQ(label->textFormat(), Qt::PlainText);
}

TEST_F(Pages, TheClockStopsWhileAMenuOrAFileDialogIsOpen) {
    using namespace std::chrono_literals;
    type("ab");
    for (const char* opener : {"Menu", "Classic"}) {
        clickButton(opener);
        clock.pass(1min);
        QApplication::activePopupWidget()->close();
        clock.pass(1s);
    }
    key(Qt::Key_O, Qt::ControlModifier);
    clock.pass(1min);
    find<QFileDialog>()->reject();
    clock.pass(1s);
    EXPECT_TRUE(QTest::qWaitFor([this] { return shows("0:03"); }, 60'000));
}

TEST_F(Pages, TheClockStopsWhileTheWindowIsMinimised) {
    type("ab");
    window->showMinimized();
    EXPECT_FALSE(game().clockRunning);
    window->showNormal();
    EXPECT_TRUE(game().clockRunning);
    expectBoard("AAB", 1);
}

TEST_F(Pages, TheGameAndTheThemeComeBack) {
    type("ab");
    clickButton("Menu");
    auto* menu = window->findChild<QMenu*>();
    for (QAction* item : menu->actions())
        if (item->text() == "Dark")
            item->trigger();
    menu->close();
    look.setTheme(scene::lightTheme);
    open({});
    EXPECT_EQ(look.theme(), scene::darkTheme);
    expectBoard("AAB", 1);
}

TEST_F(Pages, ASavedFileOpensByADropAndAMissingOneChangesNothing) {
    type("ab");
    key(Qt::Key_S, Qt::ControlModifier);
    auto* dialog = window->findChild<QFileDialog*>();
    ASSERT_NE(dialog, nullptr);
    dialog->findChild<QLineEdit*>()->setText(folder.filePath("mine"));
    static_cast<QDialog*>(dialog)->accept();
    EXPECT_TRUE(shows("The game is saved."));
    button("Restart")->click();
    drop(folder.filePath("missing.json"));
    EXPECT_TRUE(shows("missing.json"));
    expectBoard("AAA", 0);
    drop(folder.filePath("mine.json"));
    expectBoard("AAB", 1);
}

TEST_F(Pages, AListIsReplayedUpToItsMistakeAndTheGameStays) {
    const QString list = "Move disc 1 from A to B\nMove disc 2 from A to B\nMove disc 1 from B to C\n";
    QFile file(folder.filePath("moves.txt"));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly) && file.write(list.toUtf8()) > 0 && file.flush());
    QMimeData dragged;
    dragged.setText(list);
    type("ac");
    for (const std::function<void()>& bring : std::vector<std::function<void()>>{
             [&] { paste(list); }, [&] { drop(file.fileName()); }, [&] { drop(dragged); }}) {
        bring();
        EXPECT_TRUE(shows("Move 2 breaks the rules."));
        EXPECT_TRUE(shows("Line 2 says: Move disc 2 from A to B"));
        EXPECT_TRUE(shows("Assumed: 2 discs"));
        clickButton("Back to the game");
        EXPECT_FALSE(shows(words::readingList));
        expectBoard("AAC", 1);
    }
    paste(list);
    clickButton(words::caption::tryAgain);
    expectBoard("AB", 1);
}

TEST_F(Pages, SeveralGoalsArePictured) {
    for (const auto& [goals, caption] :
         {std::pair{"ABC,CBA", "either goal"}, {"ABC,CBA,BAC,BCA", "3 of 4 goals"}}) {
        paste(QString("classic/3/AAA/") + goals);
        EXPECT_TRUE(shows(caption));
    }
}

TEST_F(Pages, AReviewWithoutAMapKeepsItsBoardInASmallWindow) {
    resize(480, 480);
    paste("A B\nA C\nA D\nA D\n");
    QApplication::processEvents();
    EXPECT_TRUE(shows("Move 4 breaks the rules."));
    EXPECT_GT(board().height(), 100);
}

} // namespace
} // namespace hanoi::window
