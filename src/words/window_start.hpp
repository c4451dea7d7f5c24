#pragma once

#include <string_view>

namespace hanoi::words {

/// A cause for displayUnreachable().
inline constexpr std::string_view noThread = "the system allows no more threads";

} // namespace hanoi::words
