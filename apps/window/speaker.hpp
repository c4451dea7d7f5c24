#pragma once

#include <span>

#include <QProcess>

#include "sound/sound.hpp"

namespace hanoi::window {

/// Hands sounds to the program `hanoi-sound`. Whatever becomes of that, or of the sound server, the window
/// neither waits nor complains.
class Speaker : public QObject {
public:
    explicit Speaker(QWidget* window);
    ~Speaker() override;

    /// That of the widget's window.
    static Speaker& of(const QWidget& widget);

    void setMuted(bool muted) { muted_ = muted; }
    /// Call when the user has done something. Until then nothing is loaded, and nothing sounds.
    void wake();
    void play(std::span<const sound::Sound> sounds);

private:
    QProcess* program_ = nullptr;
    bool muted_ = false;
};

} // namespace hanoi::window
