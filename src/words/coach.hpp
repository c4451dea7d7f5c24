#pragma once

#include <string>
#include <vector>

#include "coach/review.hpp"
#include "play/watch.hpp"
#include "words/game.hpp"

/// What the coach says.
namespace hanoi::words {

Message advise(const ShownHint& shown);

/// The same, with a warning where even the best moves cannot win any more.
Message advise(const ShownHint& shown, const Snapshot& game);

/// A hint stays in view while a disc is in the hand.
std::optional<Message> hintInHand(const Snapshot& game);

/// "Disc 4 has to reach B, so discs 1–3 gather on C first."
std::string explain(const Aim& aim);

/// "discs 1–3 here", over a peg.
std::string goesHere(Disc smallest, Disc largest);

/// The start of a Watch.
Message introduce(const Solution& solution);

/// The move that a Watch has just shown, and how far it is.
Message describe(const Watch& watch);

/// "Move 3 of 31"
std::string moveOf(const Count& at, const Count& length);

/// Over the chart of a review, whose axis runs between these distances.
std::string chartTitle(const Count& lowest, const Count& highest);

inline constexpr std::string_view judging = "Judging the moves…";

/// The whole of a review in two lines.
Message summarise(const Review& review);

/// What to do instead. Labels, if any, take the place of the pegs' letters.
std::string betterMove(const WastedMove& wasted, std::span<const std::string> labels = {});

/// "Move 4, disc 1 from B to A, cost 2 moves." and the better move.
Message describe(const WastedMove& wasted);

/// What the player did next, after this many moves of a review.
Message describe(const Review& review, std::size_t move);

} // namespace hanoi::words
