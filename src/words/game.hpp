#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catalogue/catalogue.hpp"
#include "play/events.hpp"
#include "play/snapshot.hpp"

/// What happens in a game, and its rules. A name may be empty.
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

/// Fills in {disc}, {from} and {to} as well.
std::string aboutMove(std::string_view sentence, const DiscMove& made, Values values = {});

std::string holding(const Held& held);
Message warning(const Problem& problem);

/// The rules in one line.
std::string rule(const Rules& rules);

/// The rules for someone who has never played, a sentence each.
std::vector<std::string> howToPlay(const Setup& setup);

} // namespace hanoi::words
