#pragma once

#include "app/ports.hpp"

namespace hanoi {

/// Appends the events of games to a file. Its times count from `now`.
Result<app::LogSink> openLog(const std::string& path, Instant now);

} // namespace hanoi
