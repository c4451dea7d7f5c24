#pragma once

#include <memory>

#include "app/store.hpp"

namespace hanoi {

/// To `look` reports damage, and changes nothing in the database.
enum class StorePurpose : std::uint8_t { play, look };

/// The store in a folder: an SQLite database, and files of the changes that it has yet to take in.
/// It waits for a lock or a sync only when it opens and closes, and in latest().
/// Creates nothing until it is written to. With no folder, it is empty and cannot save.
std::unique_ptr<Store> openStore(const std::string& folder, StorePurpose purpose = StorePurpose::play);

} // namespace hanoi
