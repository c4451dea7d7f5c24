#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "play/actions.hpp"
#include "play/kinds.hpp"
#include "play/snapshot.hpp"

/// What every front end says about a game. A name may be empty.
namespace hanoi::words {

enum class Tone : std::uint8_t { plain, warning, success };

struct Message {
    std::string headline;
    std::string detail;
    Tone tone = Tone::plain;

    [[nodiscard]] std::string whole() const { return detail.empty() ? headline : headline + ' ' + detail; }
};

/// What to tell the player about an event, given the game after it.
Message narrate(const Event& event, const Snapshot& game, std::string_view name);

/// Empty unless a challenge can no longer be won. It stays in view for as long as that is so.
std::string_view outOfReach(const Snapshot& game);
/// Empty unless the game has replaced an unfinished one.
std::string wayBack(const Snapshot& game);
Message refuse(const Refusal& refusal, const Rules& rules);

/// "Disc 3 can't go on disc 1: it is larger." Labels, if any, take the place of the pegs' letters.
std::string explain(const Refusal& refusal, const Rules& rules, std::span<const std::string> labels = {});

/// Its label if it has one, else its letter.
std::string label(Peg peg, std::span<const std::string> labels);

/// "C", "A or C", "A, B or C"
std::string anyOf(std::vector<std::string> choices);

/// "Move the tower to C", as a title and as a sentence.
std::string goal(const Puzzle& puzzle);
std::string goalSentence(const Puzzle& puzzle);

std::string holding(const Held& held);
Message warning(const Problem& problem);

/// The rules in one line.
std::string rule(const Rules& rules);

/// The rules for someone who has never played, a sentence each.
std::vector<std::string> howToPlay(const Setup& setup);

/// "Level 1: 3 discs in 7 moves"
std::string describe(Level level);

/// "Cyclic", and what that means in a line.
std::string_view label(Kind kind);
std::string_view purpose(Kind kind);

std::string_view label(Action action);
std::string_view purpose(Action action);

} // namespace hanoi::words
