#include <clocale>
#include <optional>
#include <thread>

#include <QApplication>
#include <fontconfig/fontconfig.h>

#include "cli/run.hpp"
#include "window/main_window.hpp"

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

/// Reading the system's font settings takes about as long as reaching the display, so both happen at once.
std::jthread readFontSettings() {
    std::ignore = std::setlocale(LC_ALL, ""); // or Qt would change it under the thread
    return std::jthread(FcInit);
}

void reachDisplay(std::optional<QApplication>& application) {
    static int onlyTheName = 1;
    qInstallMessageHandler(leaveOnFatal);
    QApplication::setHighDpiScaleFactorRoundingPolicy(Qt::HighDpiScaleFactorRoundingPolicy::PassThrough);
    const std::jthread fontSettings = readFontSettings();
    application.emplace(onlyTheName, programArguments);
    QApplication::setApplicationName("hanoi");
    QApplication::setDesktopFileName(HANOI_ID); // where Wayland finds the window's icon
}

void showWindow(const hanoi::Launch& launch, hanoi::Host& host) {
    hanoi::window::Look look;
    hanoi::window::MainWindow window(look, launch, host);
    qInstallMessageHandler(nullptr);
    window.show();
    QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    programArguments = argv;
    std::optional<QApplication> application;
    const hanoi::WindowSteps window{[&] { reachDisplay(application); }, showWindow};
    return hanoi::runCommandLine(argc, argv, &window);
}
