// hanoi-sound plays the window's sounds, of which each is a byte on its standard input.

#include <algorithm>
#include <array>
#include <memory>

#include <poll.h>
#include <pulse/simple.h>
#include <unistd.h>

#include "sound/mixer.hpp"

namespace {

using namespace hanoi::sound;

constexpr std::size_t blocksPerSecond = 100;
constexpr std::size_t blockSamples = sampleRate / blocksPerSecond;
constexpr std::size_t blockBytes = blockSamples * sizeof(Samples::value_type);
constexpr std::size_t blocksAhead = 6;

/// Holds the device only while there is something to hear, and a little longer.
class Output {
public:
    [[nodiscard]] bool isOpen() const { return stream_ != nullptr; }

    void play(Sound sound) {
        blocksLeft_ = 5 * blocksPerSecond;
        if (!stream_)
            open();
        if (stream_)
            mixer_.play(sound);
    }

    /// Waits until the server has room for a block.
    void feed() {
        if (stream_ && (--blocksLeft_ == 0 || pa_simple_write(stream_.get(), mixer_.take(blockSamples).data(),
                                                              blockBytes, nullptr) < 0)) {
            stream_.reset();
            mixer_ = {};
        }
    }

private:
    void open() {
        constexpr std::uint32_t usual = UINT32_MAX;
        const pa_sample_spec format{.format = PA_SAMPLE_S16NE, .rate = sampleRate, .channels = 1};
        const pa_buffer_attr buffer{.maxlength = usual,
                                    .tlength = blocksAhead * blockBytes,
                                    .prebuf = usual,
                                    .minreq = usual,
                                    .fragsize = usual};
        stream_.reset(pa_simple_new(nullptr, "hanoi", PA_STREAM_PLAYBACK, nullptr, "hanoi", &format, nullptr,
                                    &buffer, nullptr));
        // Silence comes first, because a server may drop the start of a stream, which would click.
        for (std::size_t block = 0; block < blocksAhead; ++block)
            feed();
    }

    Mixer mixer_;
    std::unique_ptr<pa_simple, decltype(&pa_simple_free)> stream_{nullptr, pa_simple_free};
    std::size_t blocksLeft_ = 0;
};

} // namespace

int main() {
    for (Output output;; output.feed()) {
        pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
        if (::poll(&input, 1, output.isOpen() ? 0 : -1) <= 0)
            continue;
        std::array<Sound, 4096> waiting{};
        const ssize_t count = ::read(STDIN_FILENO, waiting.data(), waiting.size());
        if (count <= 0)
            return 0;
        // The window sends two at most at one time. Any before those have waited too long.
        for (ssize_t index = std::max<ssize_t>(0, count - 2); index < count; ++index)
            output.play(waiting.at(static_cast<std::size_t>(index)));
    }
}
