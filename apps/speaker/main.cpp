// hanoi-sound plays the window's sounds, of which each is a byte on its standard input.

#include <unistd.h>

#include <array>

#include <QAudioSink>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QMediaDevices>
#include <QSocketNotifier>
#include <QTimer>

#include "sound/mixer.hpp"

namespace {

using namespace hanoi::sound;
using namespace std::chrono_literals;

/// Holds the device only while there is something to hear, and a little longer.
class Output {
public:
    Output() {
        feeding_.setTimerType(Qt::PreciseTimer);
        feeding_.callOnTimeout([this] { feed(); });
    }

    void play(Sound sound) {
        rest_.setRemainingTime(5s);
        if (!sink_)
            open();
        mixer_.play(sound);
    }

private:
    void open() {
        QAudioFormat format;
        format.setSampleRate(sampleRate);
        format.setChannelConfig(QAudioFormat::ChannelConfigMono);
        format.setSampleFormat(QAudioFormat::Int16);
        sink_ = std::make_unique<QAudioSink>(format);
        sink_->setBufferSize(format.bytesForDuration(std::chrono::microseconds(60ms).count()));
        stream_ = sink_->start();
        feeding_.start(5ms);
        // Silence comes first, because a server may drop the start of a stream, which would click.
        feed();
    }

    void feed() {
        if (stream_ == nullptr || sink_->state() == QAudio::StoppedState || rest_.hasExpired()) {
            feeding_.stop();
            mixer_ = {};
            sink_.reset();
            return;
        }
        constexpr qsizetype width = sizeof(Samples::value_type);
        if (const qsizetype room = sink_->bytesFree() / width; room > 0)
            stream_->write(reinterpret_cast<const char*>(mixer_.take(static_cast<std::size_t>(room)).data()),
                           room * width);
    }

    Mixer mixer_;
    std::unique_ptr<QAudioSink> sink_;
    QIODevice* stream_ = nullptr;
    QTimer feeding_;
    QDeadlineTimer rest_;
};

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (QMediaDevices::defaultAudioOutput().isNull())
        return 0;
    Output output;
    const QSocketNotifier input(STDIN_FILENO, QSocketNotifier::Read);
    QObject::connect(&input, &QSocketNotifier::activated, [&output] {
        std::array<Sound, 4096> waiting{};
        const ssize_t count = ::read(STDIN_FILENO, waiting.data(), waiting.size());
        if (count <= 0)
            QCoreApplication::quit();
        // The window sends two at most at one time. Any before those have waited too long.
        for (ssize_t index = std::max<ssize_t>(0, count - 2); index < count; ++index)
            output.play(waiting.at(static_cast<std::size_t>(index)));
    });
    return QCoreApplication::exec();
}
