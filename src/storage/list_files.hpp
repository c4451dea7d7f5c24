#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "checker/judgement.hpp"
#include "play/saved_game.hpp"
#include "storage/files.hpp"

/// Move lists in files.
namespace hanoi {

/// The files in a folder and its subfolders, sorted, without hidden ones. A folder that cannot be listed
/// takes its place among them as a problem.
std::vector<Result<std::string>> filesIn(const std::string& folder);

struct ListProgress {
    std::function<void(std::uint64_t movesRead)> onRead;
    SearchOptions search; ///< stopping it ends the reading too
};

/// Reads as far as the verdict needs, in constant memory.
Result<Judgement> checkFile(File& file, CheckOptions options, const ListProgress& progress = {});

using GameOrList = std::variant<SavedGame, Judgement>;

/// What is meant as a saved game is refused if it is damaged, and is never taken for a list.
/// A list must be small enough to play.
Result<GameOrList> readGameOrList(File& file, CheckOptions options, const ListProgress& progress = {});
Result<GameOrList> parseGameOrList(std::string_view bytes, SearchOptions search = {});

/// The moves of a list that a review goes through.
Replay replayOf(const Judgement& list);

} // namespace hanoi
