#include <array>

#include <QClipboard>

#include "window/sheet.hpp"
#include "window_fixture.hpp"

namespace hanoi::window {
namespace {

class RandomInput : public Window, public testing::WithParamInterface<int> {
protected:
    int below(int bound) { return static_cast<int>(random.below(static_cast<std::uint64_t>(bound))); }
    QPoint anywhere() { return {below(window->width() + 40) - 20, below(window->height() + 40) - 20}; }

    QPoint anyColumn() {
        if (find<BoardWidget>() == nullptr)
            return anywhere();
        return over(pegAt(random.below(board().controller().board().rules.pegCount())));
    }

    template <class Items>
    auto oneOf(const Items& items) {
        return items[random.below(items.size())];
    }

    void togglePress(QPoint at) {
        if (std::exchange(down, !down))
            release(at);
        else
            press(at);
    }

    void pressAnyButton() {
        QList<QAbstractButton*> buttons = window->findChildren<QAbstractButton*>();
        buttons.removeIf([](const QAbstractButton* one) { return !one->isVisible(); });
        const QAbstractButton* chosen = buttons[below(static_cast<int>(buttons.size()))];
        const QPoint at = chosen->mapTo(window.get(), chosen->rect().center());
        togglePress(at);
        togglePress(at);
    }

    void act() {
        constexpr std::array keys{Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Left, Qt::Key_Right,
                                  Qt::Key_Space,  Qt::Key_Return, Qt::Key_Tab,  Qt::Key_End};
        constexpr std::array codes{"classic/3/AA/CC", "cyclic/4/ABC/DAB", "adjacent/6/AAA/FFF",
                                   "classic/4/ABCD/DDDD", "?"};
        switch (below(20)) {
        case 0: togglePress(anywhere()); break;
        case 1: moveTo(anywhere()); break;
        case 2: pressAnyButton(); break;
        case 3:
        case 4: key(oneOf(keys)); break;
        case 5:
        case 6: type(std::string(1, oneOf(std::string_view("uuuyyhhhwwvrnabcdef123456")))); break;
        case 7:
            if (below(4) == 0)
                resize(360 + below(900), 400 + below(500));
            break;
        case 8:
            QGuiApplication::clipboard()->setText(oneOf(codes));
            key(oneOf(std::array{Qt::Key_Z, Qt::Key_Y, Qt::Key_C, Qt::Key_V}), Qt::ControlModifier);
            break;
        case 9:
        case 10:
        case 11: type(std::string(1, oneOf(std::string_view("aabbccd")))); break;
        case 12:
        case 13: moveTo(anyColumn()); break;
        default: togglePress(anyColumn()); break;
        }
        // A menu could quit, or open a file dialog.
        if (QWidget* menu = QApplication::activePopupWidget())
            menu->close();
    }

    /// Of the game, if its page shows.
    [[nodiscard]] std::optional<Position> position() const {
        const app::View view = application->view();
        const auto* play = std::get_if<app::PlayView>(&view.page);
        return play != nullptr ? std::optional(play->position) : std::nullopt;
    }

    Random random{static_cast<std::uint64_t>(GetParam())};
    bool down = false;
};

TEST_P(RandomInput, TheWindowAlwaysShowsTheView) {
    int changes = 0;
    for (int step = 0; step < 2000; ++step) {
        const auto before = position();
        act();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        ASSERT_EQ(find<Sheet>() != nullptr, application->view().sheet.index() != 0) << "step " << step;
        if (const auto now = position()) {
            ASSERT_EQ(board().controller().board().position, *now) << "step " << step;
            changes += now != before ? 1 : 0;
        }
    }
    if (down)
        release({});
    EXPECT_GT(changes, 50);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomInput, testing::Values(1, 2, 3));

} // namespace
} // namespace hanoi::window
