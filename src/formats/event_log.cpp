#include "formats/event_log.hpp"

#include <nlohmann/json.hpp>

#include "core/overloaded.hpp"
#include "notation/positions.hpp"
#include "notation/puzzles.hpp"
#include "notation/values.hpp"

namespace hanoi {

namespace {

using Json = nlohmann::ordered_json;

Json named(std::string_view name) {
    return {{"event", name}};
}

Json fieldsOf(std::string_view name, Held held) {
    return {{"event", name}, {"disc", numberOf(held.disc)}, {"from", toText(held.peg)}};
}

Json fieldsOf(std::string_view name, DiscMove made) {
    Json fields = fieldsOf(name, Held{made.disc, made.move.from});
    fields["to"] = toText(made.move.to);
    return fields;
}

Json fieldsOf(const Refusal& refusal) {
    Json fields = refusal.disc ? fieldsOf("refused", DiscMove{*refusal.disc, refusal.move})
                               : Json{{"event", "refused"}, {"from", toText(refusal.move.from)}};
    fields["reason"] = nameOf(refusal.reason);
    return fields;
}

/// Null for an event that is not logged.
Json fieldsOf(const Event& event, const Snapshot& game) {
    return std::visit(
        Overloaded{
            [&](event::Started) { return Json{{"event", "started"}, {"puzzle", toCode(game.puzzle())}}; },
            [](event::Lifted lifted) { return fieldsOf("lifted", lifted.held); },
            [](event::PutBack back) { return fieldsOf("put-back", back.held); },
            [](event::Moved moved) {
                Json fields = fieldsOf("moved", moved.move);
                if (moved.watched)
                    fields["watched"] = true;
                return fields;
            },
            [](const event::Hinted& hinted) {
                Json fields = fieldsOf("hint", hinted.shown.hint.move);
                fields["depth"] = static_cast<int>(hinted.shown.depth) + 1;
                return fields;
            },
            [](const event::WatchReady&) { return named("watch"); },
            [](event::Refused refused) { return fieldsOf(refused.refusal); },
            [](event::Undone undone) { return fieldsOf("undone", undone.move); },
            [](event::Redone redone) { return fieldsOf("redone", redone.move); },
            [](event::Solved) { return named("solved"); },
            [](event::OutOfMoves) { return named("out-of-moves"); },
            [](const auto&) { return Json(); },
        },
        event);
}

} // namespace

std::string logLine(const Event& event, const Snapshot& game, Duration sinceOpened) {
    const Json fields = fieldsOf(event, game);
    if (fields.is_null())
        return {};
    Json line{{"ms", sinceOpened.count()}};
    line.update(fields);
    line["position"] = toText(game.position);
    line["moves"] = game.moves;
    if (game.remaining)
        line["remaining"] = game.remaining->toString();
    line["clock_ms"] = game.time.count();
    return line.dump() + '\n';
}

} // namespace hanoi
