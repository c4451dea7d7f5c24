#pragma once

#include "web/browser_store.hpp"

namespace hanoi::web {

/// Adds imported data to a store. No game is doubled or lost, lesson progress joins, and the store's other
/// settings stay. No application may be using the store.
void mergeInto(BrowserStore& store, const PlayerData& imported);

} // namespace hanoi::web
