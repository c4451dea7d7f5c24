#include "sound/sound.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>

namespace hanoi::sound {

namespace {

/// One of the ways in which a struck body rings.
struct Mode {
    double ratio; ///< to the pitch
    double strength;
    double decay; ///< the seconds in which it falls to 1/e
};

/// A marimba's bar is carved so that its first overtone lies two octaves up.
constexpr std::array<Mode, 3> bar{{{1, 1, 0.09}, {4, 0.3, 0.025}, {9.2, 0.08, 0.008}}};
/// Out of tune with each other, and gone too soon to have a pitch.
constexpr std::array<Mode, 3> block{{{1, 1, 0.022}, {1.6, 0.8, 0.015}, {2.7, 0.6, 0.009}}};

constexpr double noteSeconds = 0.36;
constexpr double attackSeconds = 0.003;

/// Down C major's pentatonic scale from E5, which is step 0.
double pitchOf(int step) {
    constexpr std::array semitonesDown{0, 2, 4, 7, 9};
    const int fromE6 = step + 5;
    const int aboveA4 = 19 - 12 * (fromE6 / 5) - semitonesDown.at(static_cast<std::size_t>(fromE6 % 5));
    return 440 * std::exp2(aboveA4 / 12.0);
}

/// Rises from 0 to 1 without a corner, which would click.
double eased(double share) {
    share = std::min(share, 1.0);
    return share * share * (3 - 2 * share);
}

void strike(std::vector<double>& wave, std::span<const Mode> body, double pitch, double start,
            double seconds) {
    const auto first = static_cast<std::size_t>(std::lround(start * sampleRate));
    const auto count = static_cast<std::size_t>(std::lround(seconds * sampleRate));
    wave.resize(std::max(wave.size(), first + count));
    for (std::size_t index = 0; index < count; ++index) {
        const double time = static_cast<double>(index) / sampleRate;
        double sum = 0;
        for (const auto& [ratio, strength, decay] : body)
            sum += strength * std::exp(-time / decay) * std::sin(2 * std::numbers::pi * pitch * ratio * time);
        wave[first + index] += sum * eased(time / attackSeconds) * eased(3 * (1 - time / seconds));
    }
}

std::vector<double> waveOf(Sound sound) {
    std::vector<double> wave;
    if (sound < Sound::knock) {
        strike(wave, bar, pitchOf(static_cast<int>(sound)), 0, noteSeconds);
    } else if (sound == Sound::knock) {
        strike(wave, block, 140, 0, 0.12);
    } else if (sound == Sound::flourish) {
        // C, E, G and C, after the last disc's own note.
        double start = 0.08;
        for (const int step : {2, 0, -1, -3})
            strike(wave, bar, pitchOf(step), start += 0.11, noteSeconds);
    }
    return wave;
}

} // namespace

Sound noteOf(Disc disc, std::size_t discs) {
    constexpr std::size_t own = 10;
    constexpr std::size_t shared = static_cast<std::size_t>(Sound::knock) - own;
    const std::size_t index = numberOf(disc) - 1;
    return static_cast<Sound>(index < own ? index
                                          : own + (index - own) * shared / std::max(shared, discs - own));
}

Samples render(Sound sound) {
    const std::vector<double> wave = waveOf(sound);
    double peak = 0;
    for (const double value : wave)
        peak = std::max(peak, std::abs(value));
    Samples samples(wave.size());
    std::ranges::transform(wave, samples.begin(), [peak](double value) {
        return static_cast<std::int16_t>(std::lround(value / peak * loudest));
    });
    return samples;
}

} // namespace hanoi::sound
