#pragma once

#include <map>

#include "app/store.hpp"

/// The player's data as JSON. docs/formats.md has the formats.
namespace hanoi::web {

inline constexpr std::uint64_t dataVersion = 1;

struct PlayerData {
    std::vector<StoredGame> games;
    std::map<std::string, std::string> settings;
};

std::string toEntry(const StoredGame& stored);
/// Gives only games that Session::restore accepts.
Result<StoredGame> parseEntry(std::string_view json);

std::string toExport(const PlayerData& data);
/// Refuses the whole file if any of it is wrong.
Result<PlayerData> parseExport(std::string_view json);

/// The cause of a problem with one game, to go inside another sentence.
Detail causeOf(Problem problem);

} // namespace hanoi::web
