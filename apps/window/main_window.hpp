#pragma once

#include <thread>

#include <QTimer>
#include <QWidget>

#include "app/app.hpp"
#include "window/look.hpp"
#include "window/system_theme.hpp"

class QStackedLayout;

namespace hanoi::window {

class Announcer;
class Page;
class Sheet;
class Speaker;
class TopBar;

/// Gives its widgets' commands to the application, and the application's views to its widgets.
class MainWindow : public QWidget {
public:
    /// The look and the application must outlive the window. It waits for `fonts` before its first text.
    MainWindow(Look& look, app::App& app, const app::Launch& launch, std::jthread fonts = {});
    ~MainWindow() override { app_.onJobDone({}); }

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void obey(const app::Command& command);
    void follow(const app::Reply& reply);
    void followLanguage();
    void displayPage(const app::View& view, const Events& events);
    void displaySheet(const app::View& view);
    void carryOut(const app::Request& request);
    void prepareToShow();
    void openMenu(QWidget* anchor);
    void applyTheme();
    void toggleFullScreen();

    Look& look_;
    app::App& app_;
    TopBar* bar_ = nullptr;
    QStackedLayout* stack_;
    Announcer* announcer_;
    Speaker* speaker_;
    std::array<Page*, std::variant_size_v<decltype(app::View::page)>> pages_{}; // each made on first use
    Page* page_ = nullptr;
    Sheet* sheet_ = nullptr;
    std::size_t sheetKind_ = 0;
    bool displaying_ = false;
    const words::Language* language_ = nullptr;
    QTimer wake_;
    app::ThemeChoice theme_ = app::ThemeChoice::system;
    SystemTheme systemTheme_{[this] { applyTheme(); }};
};

} // namespace hanoi::window
