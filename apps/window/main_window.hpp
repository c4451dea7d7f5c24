#pragma once

#include <QWidget>

#include "host/host.hpp"
#include "host/launch.hpp"
#include "play/actions.hpp"
#include "window/game_files.hpp"
#include "window/look.hpp"
#include "window/system_theme.hpp"

class QMenu;
class QStackedLayout;

namespace hanoi::window {

class LearnPage;
class RecordsPage;
class TopBar;

/// The top bar and the page under it.
class MainWindow : public QWidget {
public:
    /// The look must outlive the window.
    MainWindow(Look& look, const Launch& launch, Host& host);

    [[nodiscard]] PlayPage& playPage() const { return *play_; }

    /// The other pages are built when they are first needed, so that a game starts no later for them.
    LearnPage& learnPage();
    RecordsPage& recordsPage();

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class ThemeChoice : std::uint8_t { system, light, dark };
    enum class Tab : std::uint8_t { play, learn, records };

    void addPage(Page* page);
    Page& pageOf(Tab tab);
    void turnTo(Tab tab);
    void openFirstGame(const Launch& launch);
    void start(const Setup& setup);
    void perform(Action action);
    void followSight();
    void fillMenu(QMenu& menu);
    void applyTheme();
    void toggleFullScreen();

    Look& look_;
    Host& host_;
    PlayPage* play_;
    LearnPage* learn_ = nullptr;
    RecordsPage* records_ = nullptr;
    TopBar* bar_;
    QStackedLayout* stack_;
    GameFiles files_;
    Tab tab_ = Tab::play;
    bool mapped_ = false;
    ThemeChoice theme_ = ThemeChoice::system;
    SystemTheme systemTheme_{[this] { applyTheme(); }};
};

} // namespace hanoi::window
