#pragma once

#include <cstdint>

namespace hanoi::scene {

enum class Pointer : std::uint8_t { mouse, finger };

/// How many pixels a click or a tap may wander before it is a drag.
constexpr double slackOf(Pointer pointer) {
    return pointer == Pointer::finger ? 14 : 3;
}

} // namespace hanoi::scene
