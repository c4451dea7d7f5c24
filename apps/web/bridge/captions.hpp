#pragma once

#include "bridge/json.hpp"

namespace hanoi::web {

/// The words that the shell places itself, by the names that it knows them by.
Json captions();

} // namespace hanoi::web
