#include <optional>

#include <QApplication>

#include "cli/run.hpp"
#include "native/thread_pool.hpp"
#include "window/language.hpp"
#include "window/main_window.hpp"
#include "words/commands.hpp"

namespace {

char** programArguments = nullptr;

/// QApplication aborts when it cannot reach a display, and only its own attempt can tell for certain.
/// Its last words come here, and the game moves to the terminal instead.
void leaveOnFatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    static QString firstWarning;
    if (firstWarning.isEmpty() && type != QtDebugMsg && type != QtInfoMsg)
        firstWarning = message.section('\n', 0, 0).trimmed();
    if (type == QtFatalMsg)
        hanoi::restartInTerminal(programArguments, firstWarning.toStdString());
}

void reachDisplay(std::optional<QApplication>& application) {
    static int onlyTheName = 1;
    // Qt reads the display's events on a thread, and would wait for them for ever without one.
    if (!hanoi::native::tryToStartThread([] {}).joinable())
        hanoi::restartInTerminal(programArguments, hanoi::words::noThread);
    qInstallMessageHandler(leaveOnFatal);
    QApplication::setHighDpiScaleFactorRoundingPolicy(Qt::HighDpiScaleFactorRoundingPolicy::PassThrough);
    application.emplace(onlyTheName, programArguments);
    QApplication::setApplicationName("hanoi");
    QApplication::setDesktopFileName(HANOI_ID); // where Wayland finds the window's icon
}

void showWindow(const hanoi::app::Launch& launch, hanoi::app::App& app, std::jthread fonts) {
    hanoi::window::Look look;
    hanoi::window::MainWindow window(look, app, launch, std::move(fonts));
    qInstallMessageHandler(nullptr);
    window.show();
    QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    programArguments = argv;
    std::optional<QApplication> application;
    std::jthread fonts;
    const auto reach = [&] {
        reachDisplay(application);
        // No sooner, because loading reads the environment that Qt changes as it starts.
        fonts = hanoi::native::tryToStartThread(hanoi::window::loadFonts);
    };
    const hanoi::WindowSteps window{
        reach, [&](auto& launch, auto& app) { showWindow(launch, app, std::move(fonts)); }};
    return hanoi::runCommandLine(argc, argv, &window);
}
