#pragma once

#include "app/actions.hpp"

namespace hanoi::fullscreen {

/// Keys of the full screen's own, which are neither pegs nor actions.
namespace shortcut {
inline constexpr char menu = 'M';
inline constexpr char lesson = 'L';
inline constexpr char name = 'I';
inline constexpr char language = 'X';
inline constexpr char goTo = 'G';
inline constexpr char more = '+';
inline constexpr char less = '-';
} // namespace shortcut

/// The key that all front ends use, or one for an action that has none elsewhere.
constexpr char keyFor(Action action) {
    switch (action) {
    case Action::code: return 'P';
    case Action::records: return 'T';
    case Action::daily: return 'K';
    case Action::save: return 'S';
    case Action::open: return 'O';
    default: return bindingOf(action).key;
    }
}

} // namespace hanoi::fullscreen
