#include "sound/mixer.hpp"

#include <algorithm>

namespace hanoi::sound {

void Mixer::play(Sound sound) {
    if (voices_.size() < mostVoices)
        voices_.push_back(render(sound));
}

Samples Mixer::take(std::size_t count) {
    Samples mix(count);
    for (Samples& voice : voices_) {
        const auto end = voice.begin() + static_cast<std::ptrdiff_t>(std::min(count, voice.size()));
        std::transform(
            voice.begin(), end, mix.begin(), mix.begin(),
            [](std::int16_t one, std::int16_t other) { return static_cast<std::int16_t>(one + other); });
        voice.erase(voice.begin(), end);
    }
    std::erase(voices_, Samples());
    return mix;
}

} // namespace hanoi::sound
