#pragma once

#include "sound/sound.hpp"

namespace hanoi::sound {

/// Adds up the sounds that ring, for a device that takes one stream.
class Mixer {
public:
    /// Does nothing while `mostVoices` ring.
    void play(Sound sound);

    /// The next so many samples, with silence where nothing rings.
    Samples take(std::size_t count);

private:
    std::vector<Samples> voices_; ///< what is left of each
};

} // namespace hanoi::sound
