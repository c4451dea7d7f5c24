#pragma once

#include <memory>

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>
#include <gtest/gtest.h>

#include "notation/positions.hpp"
#include "window/convert.hpp"
#include "window/main_window.hpp"
#include "window/play_page.hpp"

namespace hanoi::window {

/// The real widgets on Qt's offscreen platform, with input sent through the window as a user's would be.
class Window : public testing::Test {
protected:
    static void SetUpTestSuite() {
        static std::string name = "window_tests";
        static char* arguments = name.data();
        static int count = 1;
        qputenv("QT_QPA_PLATFORM", "offscreen");
        if (QApplication::instance() == nullptr)
            new QApplication(count, &arguments);
    }

    void SetUp() override { open({}); }

    void open(const Launch& launch) {
        window.reset();
        window = std::make_unique<MainWindow>(look, launch, host);
        window->resize(1280, 800);
        window->show();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    }

    [[nodiscard]] BoardWidget& board() const { return *window->playPage().board(); }
    [[nodiscard]] std::string position() const { return toText(host.view().position); }
    [[nodiscard]] std::string said() const { return window->playPage().message().headline; }

    [[nodiscard]] QPoint over(Peg peg) const {
        return board().mapTo(window.get(), qt(board().boardLayout().column(peg).centre()).toPoint());
    }

    void press(QPoint at, Qt::MouseButton which = Qt::LeftButton) {
        QTest::mousePress(window->windowHandle(), which, {}, at);
    }
    void release(QPoint at, Qt::MouseButton which = Qt::LeftButton) {
        QTest::mouseRelease(window->windowHandle(), which, {}, at);
    }
    void moveTo(QPoint at) { QTest::mouseMove(window->windowHandle(), at); }

    void click(QPoint at) {
        press(at);
        release(at);
    }

    void carry(Peg from, Peg to) {
        press(over(from));
        moveTo(over(to));
    }

    void drag(Peg from, Peg to) {
        carry(from, to);
        release(over(to));
    }

    void key(Qt::Key code, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window->windowHandle(), code, modifiers);
    }

    void type(std::string_view keys) {
        for (const char letter : keys)
            if (letter != ' ')
                QTest::keyClick(window->windowHandle(), letter);
    }

    void resize(int width, int height) {
        window->resize(width, height);
        QApplication::processEvents();
    }

    /// The visible button with that label or accessible name, or null.
    [[nodiscard]] QAbstractButton* button(std::string_view name) const {
        QApplication::processEvents();
        for (auto* found : window->findChildren<QAbstractButton*>())
            if (found->isVisible() && (found->text() == qt(name) || found->accessibleName() == qt(name)))
                return found;
        return nullptr;
    }

    void clickButton(std::string_view name) {
        const QAbstractButton* found = button(name);
        ASSERT_NE(found, nullptr) << name;
        click(found->mapTo(window.get(), found->rect().center()));
    }

    [[nodiscard]] bool shows(std::string_view text) const {
        return std::ranges::any_of(window->findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(qt(text));
        });
    }

    /// Waits for the animation, then checks that the discs are drawn where the game has them.
    void expectBoard(std::string_view expected, std::size_t moves) {
        ASSERT_TRUE(QTest::qWaitFor([this] { return !board().motion().moving(); }, 60'000));
        EXPECT_EQ(position(), expected);
        EXPECT_EQ(host.view().moves, moves);
        EXPECT_EQ(host.view().held, std::nullopt);
        EXPECT_EQ(board().motion().spots(), scene::restingSpots(host.view().position));
    }

    Look look;
    QTemporaryDir folder;
    Host host{{}, openStore(folder.path().toStdString())};
    std::unique_ptr<MainWindow> window;
};

} // namespace hanoi::window
