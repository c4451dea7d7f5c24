#include "lines/move_reader.hpp"

#include "words/typed.hpp"

namespace hanoi {

Result<void> MoveReader::read(std::string_view typed) {
    const auto asked = std::exchange(asked_, std::nullopt);
    if (const auto meant = asked ? words::meaningNamed(typed, *asked) : std::nullopt) {
        moves_ = {*meant};
        return {};
    }
    HANOI_TRY(moves, parseTypedMoves(typed));
    moves_.assign(moves.begin(), moves.end());
    return {};
}

std::optional<app::Command> MoveReader::next(const Rules& rules, const Position& position) {
    const TypedMeaning meaning = meaningOf(moves_.front(), rules, position);
    moves_.pop_front();
    if (const auto* refusal = std::get_if<Refusal>(&meaning)) {
        dialogue_.say(words::refuse(*refusal, rules));
    } else if (const auto* both = std::get_if<TwoMeanings>(&meaning)) {
        asked_ = *both;
        dialogue_.say(words::askDiscOrPeg(*both));
    } else {
        const auto& pegs = std::get<std::vector<Peg>>(meaning);
        return pegs.size() == 1 ? app::Command(intent::Pick{pegs.front()}) : Move{pegs.front(), pegs.back()};
    }
    return std::nullopt;
}

void MoveReader::heed(const Events& events) {
    const bool asPlanned = !events.empty() && (std::holds_alternative<event::Moved>(events.back()) ||
                                               std::holds_alternative<event::WrongPeg>(events.back()));
    if (asPlanned || moves_.empty())
        return;
    moves_.clear();
    dialogue_.say(words::restOfLineLeft);
}

} // namespace hanoi
