#pragma once

#include <map>

#include "scene/board/animation.hpp"
#include "sound/sound.hpp"

namespace hanoi::scene {

/// Decides what sounds, of all that happens on a board.
///
/// A disc that lands again and again in a hurry is left out. These are the smallest, so a fast solution plays
/// the same tune on its larger discs.
class Tune {
public:
    /// `now` is by any steady clock.
    std::vector<sound::Sound> follow(const Happenings& happened, std::size_t discs, Seconds now);

private:
    std::map<Disc, Seconds> busyUntil_;
    Seconds restUntil_{};
};

} // namespace hanoi::scene
