#pragma once

#include <string_view>

namespace hanoi::words {

/// A cause for displayUnreachable().
inline constexpr Phrase noThread = tr("the system allows no more threads");

} // namespace hanoi::words
