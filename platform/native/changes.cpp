#include "native/changes.hpp"

#include <algorithm>
#include <span>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "formats/saved_game.hpp"
#include "notation/positions.hpp"
#include "play/session.hpp"

namespace hanoi {

namespace {

using Change = nlohmann::json;

std::string lineOfChange(const Change& change) {
    return change.dump(-1, ' ', false, Change::error_handler_t::replace) + '\n';
}

template <class Number>
Change numberOrNull(std::optional<Number> number) {
    return number ? Change(*number) : Change();
}

template <class Number>
std::optional<Number> numberIfAny(const Change& value) {
    return value.is_null() ? std::nullopt : std::optional(value.get<Number>());
}

std::chrono::sys_seconds dateOfChange(const Change& value) {
    return std::chrono::sys_seconds(std::chrono::seconds(value.get<std::int64_t>()));
}

bool differsOnlyByMoves(const StoredGame& one, const StoredGame& other) {
    return stateOf(one) == stateOf(other) && one.replaced == other.replaced && one.name == other.name &&
           one.perfect == other.perfect && one.game.help == other.game.help;
}

void applyGame(Changes& changes, const Change& change) {
    auto game = parseSavedGame(change.at(9).get<std::string>());
    if (!game)
        return;
    StoredGame stored{.slot = {change.at(1).get<GameId>(), change.at(2).get<Revision>()},
                      .origin = change.at(4).get<GameId>(),
                      .replaced = numberIfAny<GameId>(change.at(5)),
                      .name = change.at(7).get<std::string>(),
                      .perfect = change.at(8).get<bool>(),
                      .date = dateOfChange(change.at(3)),
                      .game = std::move(*game)};
    setState(stored, change.at(6).get<std::string>());
    const GameId id = stored.slot.id;
    changes.games.insert_or_assign(id, std::move(stored));
}

void applyMoves(Changes& changes, const Change& change) {
    const auto found = changes.games.find(change.at(1).get<GameId>());
    const auto sameMoves = change.at(4).get<std::size_t>();
    if (found == changes.games.end() || sameMoves > found->second.game.history.size())
        return;
    StoredGame& stored = found->second;
    stored.game.undos = numberIfAny<std::size_t>(change.at(8));
    stored.game.time = std::max(Duration(change.at(7).get<Duration::rep>()), Duration::zero());
    stored.game.moves = change.at(6).get<std::size_t>();
    stored.game.history.resize(sameMoves);
    const auto letters = change.at(5).get<std::string>();
    for (std::size_t at = 0; at + 1 < letters.size(); at += 2)
        if (const auto from = pegOfLetter(letters[at]), to = pegOfLetter(letters[at + 1]); from && to)
            stored.game.history.push_back({*from, *to});
    stored.date = dateOfChange(change.at(3));
    stored.slot.revision = change.at(2).get<Revision>();
}

bool applyLine(Changes& changes, std::string_view line) {
    try {
        const Change change = Change::parse(line);
        if (const auto kind = change.at(0).get<std::string>(); kind == "game")
            applyGame(changes, change);
        else if (kind == "moves")
            applyMoves(changes, change);
        else if (kind == "drop")
            changes.drop({change.at(1).get<GameId>(), change.at(2).get<Revision>()});
        else if (kind == "setting")
            changes.remember(change.at(1).get<std::string>(),
                             {change.at(3).get<std::string>(), change.at(2).get<Revision>()});
        return true;
    } catch (const Change::exception&) {
        return false;
    }
}

} // namespace

std::string Changes::put(const StoredGame& stored, std::size_t sameMoves) {
    const auto [id, revision] = stored.slot;
    const auto date = stored.date.time_since_epoch().count();
    const SavedGame& game = stored.game;
    if (const auto known = games.find(id);
        known == games.end() || !differsOnlyByMoves(known->second, stored)) {
        games.insert_or_assign(id, stored);
        return lineOfChange({"game", id, revision, date, stored.origin, numberOrNull(stored.replaced),
                             stateOf(stored), stored.name, stored.perfect, toJson(game)});
    }
    sameMoves = std::min(sameMoves, games.at(id).game.history.size());
    std::string letters;
    for (const Move move : std::span(game.history).subspan(sameMoves))
        letters += {letterOf(move.from), letterOf(move.to)};
    const Change change{"moves",
                        id,
                        revision,
                        date,
                        sameMoves,
                        letters,
                        game.moves,
                        game.time.count(),
                        numberOrNull(game.undos)};
    applyMoves(*this, change);
    return lineOfChange(change);
}

std::string Changes::drop(Slot slot) {
    if (const auto known = games.find(slot.id);
        known != games.end() && known->second.slot.revision <= slot.revision)
        games.erase(known);
    dropped[slot.id] = std::max(dropped[slot.id], slot.revision);
    return lineOfChange({"drop", slot.id, slot.revision});
}

std::string Changes::remember(const std::string& key, const Setting& setting) {
    settings[key] = setting;
    return lineOfChange({"setting", key, setting.revision, setting.value});
}

Changes Changes::parse(std::string_view lines) {
    Changes changes;
    for (const std::string_view line : text::split(lines, '\n'))
        if (!line.empty())
            applyLine(changes, line);
    std::erase_if(changes.games, [](const auto& entry) { return !Session::restore(entry.second.game); });
    return changes;
}

void Changes::merge(const Changes& other) {
    for (const auto& [id, stored] : other.games)
        if (!games.contains(id) || games.at(id).slot.revision <= stored.slot.revision)
            games.insert_or_assign(id, stored);
    for (const auto& [id, revision] : other.dropped)
        drop({id, revision});
    mergeSettings(settings, other.settings);
}

void mergeSettings(Settings& into, const Settings& other) {
    for (const auto& [key, setting] : other)
        if (into[key].revision <= setting.revision)
            into[key] = setting;
}

std::string stateOf(const StoredGame& stored) {
    if (stored.outcome != Outcome::open)
        return stored.outcome == Outcome::won ? "won" : "lost";
    if (stored.shelved)
        return "replaced";
    return stored.game.history.empty() ? "new" : "open";
}

void setState(StoredGame& stored, std::string_view state) {
    stored.shelved = state == "replaced";
    stored.outcome = Outcome::open;
    if (state == "won" || state == "lost")
        stored.outcome = state == "won" ? Outcome::won : Outcome::lost;
}

} // namespace hanoi
