#pragma once

#include <functional>
#include <variant>

#include "checker/judgement.hpp"
#include "play/saved_game.hpp"

/// Saved games, codes and move lists, read from a stream of bytes.
namespace hanoi {

/// Gives the next bytes, valid until the next call, or none at the end.
using ByteSource = std::function<Result<std::string_view>()>;
/// The bytes must outlive it.
ByteSource bytesOf(std::string_view bytes);

struct ListProgress {
    std::function<void(std::uint64_t movesRead)> onRead;
    SearchOptions search; ///< stopping it ends the reading too
};

/// Reads as far as the verdict needs, in constant memory.
Result<Judgement> checkStream(const ByteSource& source, CheckOptions options,
                              const ListProgress& progress = {});

/// A Setup is what a puzzle's code gives.
using Openable = std::variant<Setup, SavedGame, Judgement>;

/// What is meant as a saved game or a code is refused if it is damaged, and is never taken for a list.
/// A list must be small enough to play.
Result<Openable> readOpenable(const ByteSource& source, CheckOptions options,
                              const ListProgress& progress = {});

/// The moves of a list that a review goes through.
Replay replayOf(const Judgement& list);

} // namespace hanoi
