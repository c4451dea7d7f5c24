#pragma once

#include "native/folders.hpp"
#include "window/play_page.hpp"

namespace hanoi::window {

/// Saves the game, and opens the games, lists and codes that are chosen, pasted or dropped on the window.
class GameFiles : public QObject {
public:
    /// `showPlay` turns the window to the page on which the outcome is shown.
    GameFiles(QWidget& window, Host& host, PlayPage& play, std::function<void()> showPlay);

    void chooseToOpen();
    void chooseToSave();
    void openText(const QString& pasted);
    void load(const SavedGame& game);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openFile(const QString& path);
    void saveFile(const QString& path);
    void readInBackground(std::function<Result<GameOrList>(SearchOptions)> read);
    void displayRead(const Result<GameOrList>& read);
    void displayOpened(const Result<Events>& opened);
    void tell(const words::Message& message);

    QWidget& window_;
    Host& host_;
    PlayPage& play_;
    std::function<void()> showPlay_;
    std::unique_ptr<Background<Result<GameOrList>>> reading_;
};

} // namespace hanoi::window
