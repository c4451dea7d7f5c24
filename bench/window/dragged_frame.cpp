// Carries the top of 64 discs to and fro in the real window, and prints the CPU seconds of a frame.

#include <cmath>
#include <ctime>
#include <iostream>

#include <QApplication>
#include <QMouseEvent>

#include "native/clock.hpp"
#include "native/thread_jobs.hpp"
#include "window/board_widget.hpp"
#include "window/main_window.hpp"

namespace {

constexpr int warmUpFrames = 30;
constexpr int timedFrames = 300;

/// Moves the pointer once for each frame of the board.
class Dragger : public QObject {
public:
    explicit Dragger(QWidget& board) : board_(board) { board.installEventFilter(this); }

    void dragUntil(int frame) {
        while (frames_ < frame) {
            const double across = 0.5 - 0.3 * std::cos(frames_ / 20.0);
            send(frames_ == 0 ? QEvent::MouseButtonPress : QEvent::MouseMove, across);
            board_.update();
            for (const int before = frames_; frames_ == before;)
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        frames_ += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

private:
    void send(QEvent::Type type, double across) {
        const QPointF at(board_.width() * across, board_.height() * 0.1);
        QMouseEvent event(type, at, board_.mapToGlobal(at), Qt::LeftButton, Qt::LeftButton, {});
        QApplication::sendEvent(&board_, &event);
    }

    QWidget& board_;
    int frames_ = 0;
};

} // namespace

int main(int argc, char** argv) {
    using namespace hanoi;
    const QApplication application(argc, argv);
    SystemClock clock;
    ThreadJobs jobs;
    app::App app({clock, jobs}, app::Controls::pointer);
    window::Look look;
    window::MainWindow game(look, app, {.opened = *Setup::freePlay(Puzzle::standard(64))});
    game.resize(1920, 1080);
    game.show();
    QApplication::processEvents();

    auto& board = dynamic_cast<window::BoardWidget&>(*game.focusWidget());
    Dragger dragger(board);
    dragger.dragUntil(warmUpFrames);
    const std::clock_t start = std::clock();
    dragger.dragUntil(warmUpFrames + timedFrames);
    std::cout << static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / timedFrames << '\n';
    return board.controller().board().held ? 0 : 1;
}
