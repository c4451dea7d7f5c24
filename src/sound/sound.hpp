#pragma once

#include <cstdint>
#include <vector>

#include "rules/position.hpp"

/// The game's sounds, made from a few sine waves.
namespace hanoi::sound {

/// The values below `knock` are the notes of a pentatonic scale, from the highest down.
enum class Sound : std::uint8_t { knock = 15, flourish };

/// Of one channel, at 16 bits.
using Samples = std::vector<std::int16_t>;

inline constexpr int sampleRate = 24'000;

/// Whoever plays the sounds lets no more than these ring at once.
inline constexpr std::size_t mostVoices = 8;
/// The peak of every sound, so that no mix can clip.
inline constexpr int loudest = INT16_MAX / mostVoices;

/// The ten smallest discs have the same notes in every game, so a tower's tune holds that of each smaller
/// one. The others share the five lowest evenly.
Sound noteOf(Disc disc, std::size_t discs);

/// Empty for a value that is no sound.
Samples render(Sound sound);

} // namespace hanoi::sound
