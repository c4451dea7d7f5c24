#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "words/game.hpp"

/// Hints.
namespace hanoi::words {

Message advise(const ShownHint& shown);

/// The same, with a warning where even the best moves cannot win any more.
Message advise(const ShownHint& shown, const Snapshot& game);

/// A hint stays in view while a disc is in the hand.
std::optional<Message> hintInHand(const Snapshot& game);

/// "Disc 4 has to reach B, so discs 1–3 gather on C first."
std::string explain(const Aim& aim);

/// "From here, the goal is 7 moves away."
std::string toGo(const Count& remaining);

/// "discs 1–3 here", over a peg.
std::string goesHere(Disc smallest, Disc largest);

/// A hint's note, over the peg that it is about.
std::string pointingDown(std::string_view note);

} // namespace hanoi::words
