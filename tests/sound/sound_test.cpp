#include "sound/sound.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <span>

#include <gtest/gtest.h>

#include "sound/mixer.hpp"

namespace hanoi::sound {
namespace {

using Wave = std::span<const std::int16_t>;

/// Of the Fourier transform.
double strengthAt(Wave wave, double hertz) {
    const auto turn = std::polar(1.0, 2 * std::numbers::pi * hertz / sampleRate);
    std::complex<double> sum;
    for (const std::int16_t sample : wave)
        sum = sum * turn + static_cast<double>(sample);
    return std::abs(sum);
}

/// The strongest of the piano's keys, and then the strongest frequency near it.
double measuredPitch(Wave wave) {
    double best = 440;
    for (const auto& [cents, reach] : {std::pair{100, 36}, {2, 25}}) {
        const double middle = best;
        double most = 0;
        for (int step = -reach; step <= reach; ++step) {
            const double hertz = middle * std::exp2(step * cents / 1200.0);
            if (const double strength = strengthAt(wave, hertz); strength > most)
                std::tie(most, best) = std::pair{strength, hertz};
        }
    }
    return best;
}

int peakOf(Wave wave) {
    const auto [low, high] = std::ranges::minmax(wave);
    return std::max<int>(-low, high);
}

std::vector<Sound> everySound() {
    std::vector<Sound> all;
    for (int value = 0; value <= static_cast<int>(Sound::flourish); ++value)
        all.push_back(static_cast<Sound>(value));
    return all;
}

TEST(Sound, DiscsGoDownThePentatonicScaleFromE5) {
    constexpr std::array pitches{659.26, 587.33, 523.25, 440.0,  392.0,  329.63, 293.66, 261.63,
                                 220.0,  196.0,  164.81, 146.83, 130.81, 110.0,  98.0};
    std::size_t number = 0;
    for (const double pitch : pitches)
        EXPECT_NEAR(measuredPitch(render(noteOf(discNumbered(++number), 15))), pitch, pitch * 0.003);
}

TEST(Sound, ALargerDiscIsNeverHigherAndTheSmallOnesKeepTheirNotes) {
    for (std::size_t discs = 1; discs <= 64; ++discs) {
        std::vector<Sound> notes;
        for (std::size_t number = 1; number <= discs; ++number)
            notes.push_back(noteOf(discNumbered(number), discs));
        EXPECT_TRUE(std::ranges::is_sorted(notes));
        EXPECT_LT(notes.back(), Sound::knock);
        const std::size_t own = std::min<std::size_t>(discs, 10) - 1;
        EXPECT_EQ(notes[own], static_cast<Sound>(own));
        EXPECT_EQ(std::ranges::unique(notes).size(), discs - std::min<std::size_t>(discs, 15));
    }
}

TEST(Sound, TheKnockIsLowAndTheFlourishClimbsAChord) {
    EXPECT_LT(measuredPitch(render(Sound::knock)), 200);
    const Samples flourish = render(Sound::flourish);
    std::size_t at = sampleRate * 19 / 100;
    for (const double pitch : {523.25, 659.26, 783.99, 1046.5}) {
        EXPECT_NEAR(measuredPitch(Wave(flourish).subspan(at, sampleRate / 10)), pitch, pitch * 0.005);
        at += sampleRate * 11 / 100;
    }
}

TEST(Sound, EachIsShortAndQuietAndHasNoStepAtItsEnds) {
    const auto milliseconds = [](Sound sound) { return render(sound).size() * 1000 / sampleRate; };
    EXPECT_EQ(milliseconds(noteOf(Disc::smallest, 3)), 360U);
    EXPECT_EQ(milliseconds(Sound::knock), 120U);
    EXPECT_EQ(milliseconds(Sound::flourish), 880U);
    for (const Sound sound : everySound()) {
        const Samples samples = render(sound);
        EXPECT_EQ(peakOf(samples), 4095);
        EXPECT_LT(peakOf(Wave(samples).first(3)), 10);
        EXPECT_LT(peakOf(Wave(samples).last(24)), 2);
    }
    EXPECT_TRUE(render(static_cast<Sound>(200)).empty());
}

TEST(Mixer, DoesNotClipWhenAnyNumberOfSoundsPeakTogether) {
    for (const Sound sound : everySound()) {
        Mixer mixer;
        for (int times = 0; times < 100; ++times)
            mixer.play(sound);
        const Samples one = render(sound);
        EXPECT_TRUE(std::ranges::equal(mixer.take(one.size()), one,
                                       [](int mixed, int alone) { return mixed == 8 * alone; }));
        mixer.play(sound);
        EXPECT_EQ(mixer.take(one.size()), one);
    }
}

TEST(Mixer, GoesOnWhereItLeftOffAndThenGivesSilence) {
    Mixer mixer;
    mixer.play(Sound::knock);
    Samples heard;
    while (heard.size() < 7000)
        std::ranges::copy(mixer.take(700), std::back_inserter(heard));
    Samples expected = render(Sound::knock);
    expected.resize(7000);
    EXPECT_EQ(heard, expected);
}

} // namespace
} // namespace hanoi::sound
