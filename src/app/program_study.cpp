#include "app/program_study.hpp"

namespace hanoi::app {

namespace {

Result<protocol::Turn> turnIn(const Study& study, const protocol::Answer& answer) {
    if (study.failure())
        return tl::unexpected(*study.failure());
    const auto end = study.tally().end;
    return protocol::Turn{protocol::replyLine(answer, study.session().game(), end), end.has_value()};
}

} // namespace

Result<std::optional<protocol::Turn>> beginTrial(Study& study) {
    study.prepare(true);
    if (study.phase() == Study::Phase::finished)
        return std::nullopt;
    study.begin();
    HANOI_TRY(turn, turnIn(study, protocol::Started{}));
    return turn;
}

Result<protocol::Turn> answerInTrial(Study& study, const protocol::Request& request, Instant at) {
    study.advance(at);
    if (std::holds_alternative<protocol::GiveUp>(request))
        study.leave(study::End::gaveUp, at);
    if (study.phase() != Study::Phase::playing)
        return turnIn(study, protocol::Left{});
    const auto* move = std::get_if<Move>(&request);
    if (move == nullptr)
        return turnIn(study, protocol::Unreadable{});
    const Event outcome = study.play(*move, at).at(0);
    if (const auto* refused = std::get_if<event::Refused>(&outcome))
        return turnIn(study, refused->refusal);
    return turnIn(study, std::get<event::Moved>(outcome).move);
}

} // namespace hanoi::app
