#include "words/window.hpp"

#include <fmt/format.h>

#include "words/numbers.hpp"

namespace hanoi::words {

using namespace fmt::literals;

std::string_view movesCaption(const Count& moves) {
    return moves == 1 ? "move" : "moves";
}

std::string speed(int movesPerSecond) {
    return fmt::format("{moves}/s", "moves"_a = movesPerSecond);
}

std::string goalBadge(Peg peg) {
    return fmt::format("{peg} · goal", "peg"_a = letterOf(peg));
}

std::string sizeOf(const Setup& setup) {
    if (const auto level = setup.level())
        return fmt::format("Level {level}", "level"_a = numberOf(*level));
    return discs(setup.puzzle().discs());
}

Message inWindow(const Event& event, const Snapshot& game, std::string_view name) {
    if (std::holds_alternative<event::Started>(event) && !game.setup.level() && game.moves == 0 &&
        !game.replaced)
        return howToMove();
    if (const auto* moved = std::get_if<event::Moved>(&event); moved != nullptr && moved->watched)
        return yourTurn();
    Message message = narrate(event, game, name);
    if (std::holds_alternative<event::Lifted>(event))
        message.detail = "Choose a peg for it. Putting it back is free.";
    return message;
}

Message howToMove() {
    return {"Drag a top disc to another peg.", "Or click two pegs, or type their letters."};
}

Message yourTurn() {
    return {"Your turn.", "Watch goes on from wherever you get to."};
}

Message watchClosed() {
    return {"This is your own board again.", "It is as you left it."};
}

Message verdict(const Snapshot& game) {
    const std::string made = moves(game.moves);
    if (game.outcome == Outcome::lost)
        return {"Out of moves", "Good luck next time.", Tone::warning};
    if (game.assisted)
        return {"Solved with help", fmt::format("{moves}. Now try it alone!", "moves"_a = made),
                Tone::success};
    if (game.perfect())
        return {"Perfect!", fmt::format("{moves}, the fewest possible", "moves"_a = made), Tone::success};
    if (!game.minimum)
        return {"Solved!", made, Tone::success};
    return {"Solved!",
            fmt::format("{moves}; the minimum is {minimum}", "moves"_a = made,
                        "minimum"_a = grouped(*game.minimum)),
            Tone::success};
}

std::string_view nextStep(const Setup& setup) {
    return setup.level() ? "Next level" : "One more disc";
}

std::vector<Control> windowControls(const Rules& rules) {
    return {{"Drag", "Press in a peg's column, and let go over another."},
            {"Click", "One click lifts a disc, and the next drops it."},
            {fmt::format("A–{letter}, 1–{number}", "letter"_a = letterOf(rules.lastPeg()),
                         "number"_a = rules.pegCount()),
             "Lift from that peg, or drop on it."},
            {"← → Space", "Choose a peg, then lift or drop. Enter works too."},
            {"Esc", "Put the disc back."},
            {"Tab", "Go to the next button."}};
}

} // namespace hanoi::words
