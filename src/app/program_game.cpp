#include "app/program_game.hpp"

#include "core/overloaded.hpp"

namespace hanoi::app {

protocol::Turn ProgramGame::start() {
    session_.handle(intent::Show{}, clock_.now());
    record({event::Started{}});
    return turnOf(protocol::Started{});
}

protocol::Turn ProgramGame::answer(const protocol::Request& request) {
    return std::visit(Overloaded{[this](Move move) { return turnOf(play(move)); },
                                 [this](protocol::GiveUp) { return turnOf(protocol::Left{}); },
                                 [this](protocol::Unreadable line) { return turnOf(line); }},
                      request);
}

protocol::Answer ProgramGame::play(Move move) {
    // The move is judged whole: to the session, a disc that returns to its peg is only put back.
    const Game& game = session_.game();
    const auto disc = game.puzzle().rules().judge(game.position(), move);
    record(session_.handle(intent::Lift{move.from}, clock_.now()));
    record(session_.handle(intent::Drop{move.to}, clock_.now()));
    return disc ? protocol::Answer(DiscMove{*disc, move}) : disc.error();
}

void ProgramGame::record(const Events& events) {
    log_.add(events, session_, clock_.now());
    log_.flush(session_.solver());
}

protocol::Turn ProgramGame::turnOf(const protocol::Answer& answer) const {
    const Game& game = session_.game();
    std::optional<protocol::End> end;
    if (game.solved())
        end = protocol::End::solved;
    else if (game.moves() == session_.setup().moveLimit())
        end = protocol::End::outOfMoves;
    else if (std::holds_alternative<protocol::Left>(answer))
        end = protocol::End::gaveUp;
    return {protocol::replyLine(answer, game, end), end.has_value()};
}

} // namespace hanoi::app
