#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace hanoi {

/// The known name that `typed` begins, or is a slip or two away from.
std::optional<std::string_view> likelyMeant(std::string_view typed, std::span<const std::string_view> known);

} // namespace hanoi
