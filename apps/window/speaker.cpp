#include "window/speaker.hpp"

#include <QCoreApplication>
#include <QWidget>

namespace hanoi::window {

Speaker::Speaker(QWidget* window) : QObject(window) {
    setObjectName("speaker");
}

Speaker::~Speaker() {
    if (program_ == nullptr)
        return;
    program_->kill();
    program_->waitForFinished();
}

Speaker& Speaker::of(const QWidget& widget) {
    return dynamic_cast<Speaker&>(*widget.window()->findChild<QObject*>("speaker"));
}

void Speaker::wake() {
    if (muted_ || program_ != nullptr)
        return;
    program_ = new QProcess(this);
    program_->setStandardOutputFile(QProcess::nullDevice());
    program_->setStandardErrorFile(QProcess::nullDevice());
    program_->start(QCoreApplication::applicationDirPath() + "/hanoi-sound", {});
}

void Speaker::play(std::span<const sound::Sound> sounds) {
    if (!muted_ && program_ != nullptr && program_->state() != QProcess::NotRunning)
        program_->write(reinterpret_cast<const char*>(sounds.data()), std::ssize(sounds));
}

} // namespace hanoi::window
