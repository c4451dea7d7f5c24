#include "scene/board/tune.hpp"

#include <utility>

namespace hanoi::scene {

namespace {

constexpr Seconds restOfADisc{0.15};
constexpr Seconds restBetweenNotes{0.06};

} // namespace

std::vector<sound::Sound> Tune::follow(const Happenings& happened, std::size_t discs, Seconds now) {
    std::optional<sound::Sound> struck;
    // Of those that land together, the largest is heard.
    for (const Disc disc : happened.landed)
        if (std::exchange(busyUntil_[disc], now + restOfADisc) <= now)
            struck = sound::noteOf(disc, discs);
    if (happened.refused)
        struck = sound::Sound::knock;

    std::vector<sound::Sound> sounds;
    if (struck && restUntil_ <= now) {
        sounds.push_back(*struck);
        restUntil_ = now + restBetweenNotes;
    }
    if (happened.won)
        sounds.push_back(sound::Sound::flourish);
    return sounds;
}

} // namespace hanoi::scene
