#include "web/stored_form.hpp"

#include <algorithm>
#include <charconv>

#include <nlohmann/json.hpp>

#include "formats/saved_game.hpp"
#include "notation/typed.hpp"
#include "play/session.hpp"
#include "words/problems.hpp"

namespace hanoi::web {

namespace {

using Json = nlohmann::json;

constexpr std::string_view exportFormat = "hanoi-data";
constexpr std::uint64_t largestExactNumber = std::uint64_t{1} << 53;
constexpr std::uint64_t year10000 = 253'402'300'800;

tl::unexpected<Problem> badField(std::string_view field) {
    return fail(Fault::dataBadField, {{"field", field}});
}

Result<Json> parseJson(std::string_view text) {
    // Each bracket takes memory, and no full store has as many.
    constexpr std::ptrdiff_t mostBrackets = 1'000'000;
    if (std::ranges::count_if(text, [](char c) { return c == '[' || c == '{'; }) > mostBrackets)
        return fail(Fault::dataNotJson);
    Json json = Json::parse(text, nullptr, false);
    if (json.is_discarded())
        return fail(Fault::dataNotJson);
    return json;
}

std::string dumped(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Result<std::int64_t> numberIn(const Json& object, const char* field, std::uint64_t end) {
    const auto found = object.find(field);
    if (found == object.end() || !found->is_number_unsigned() || found->get<std::uint64_t>() >= end)
        return badField(field);
    return found->get<std::int64_t>();
}

Result<bool> flagIn(const Json& object, const char* field) {
    const auto found = object.find(field);
    if (found == object.end() || !found->is_boolean())
        return badField(field);
    return found->get<bool>();
}

Result<std::string_view> textIn(const Json& object, const char* field) {
    const auto found = object.find(field);
    if (found == object.end() || !found->is_string())
        return badField(field);
    return found->get_ref<const std::string&>();
}

/// An id is text, because JavaScript rounds numbers of 64 bits.
Result<GameId> idIn(const Json& object, const char* field) {
    HANOI_TRY(digits, textIn(object, field));
    GameId id = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), id);
    if (std::to_string(id) != digits)
        return badField(field);
    return id;
}

Json jsonOf(const StoredGame& stored) {
    Json json{{"id", std::to_string(stored.slot.id)},
              {"revision", stored.slot.revision},
              {"origin", std::to_string(stored.origin)},
              {"shelved", stored.shelved},
              {"name", stored.name},
              {"perfect", stored.perfect},
              {"date", stored.date.time_since_epoch().count()},
              {"game", toJson(stored.game)}};
    if (stored.replaced)
        json["replaced"] = std::to_string(*stored.replaced);
    return json;
}

Result<StoredGame> gameIn(const Json& object) {
    HANOI_TRY(id, idIn(object, "id"));
    HANOI_TRY(revision, numberIn(object, "revision", largestExactNumber));
    HANOI_TRY(origin, idIn(object, "origin"));
    HANOI_TRY(shelved, flagIn(object, "shelved"));
    HANOI_TRY(name, textIn(object, "name").and_then(parseName));
    HANOI_TRY(perfect, flagIn(object, "perfect"));
    HANOI_TRY(date, numberIn(object, "date", year10000));
    HANOI_TRY(game, textIn(object, "game").and_then(parseSavedGame));
    HANOI_TRY(session, Session::restore(game));
    StoredGame stored{.slot = {id, revision},
                      .origin = origin,
                      .shelved = shelved,
                      .outcome = session.view({}).outcome,
                      .name = std::move(name),
                      .perfect = perfect,
                      .date = std::chrono::sys_seconds(std::chrono::seconds(date)),
                      .game = std::move(game)};
    if (object.contains("replaced")) {
        HANOI_TRY(replaced, idIn(object, "replaced"));
        stored.replaced = replaced;
    }
    return stored;
}

Result<std::map<std::string, std::string>> settingsIn(const Json& file) {
    const auto found = file.find("settings");
    if (found == file.end() || !found->is_object())
        return badField("settings");
    std::map<std::string, std::string> settings;
    for (const auto& [key, value] : found->get_ref<const Json::object_t&>()) {
        if (!value.is_string() || !std::ranges::all_of(key, [](char c) { return c > ' ' && c <= '~'; }))
            return badField("settings");
        settings[key] = value.get<std::string>();
    }
    return settings;
}

} // namespace

std::string toEntry(const StoredGame& stored) {
    return dumped(jsonOf(stored), -1);
}

Result<StoredGame> parseEntry(std::string_view json) {
    return parseJson(json).and_then(gameIn);
}

std::string toExport(const PlayerData& data) {
    Json games = Json::array();
    for (const StoredGame& stored : data.games)
        games.push_back(jsonOf(stored));
    // "format" sorts first, so a file that is cut off is still known for what it is.
    const Json file{{"format", exportFormat},
                    {"version", dataVersion},
                    {"games", std::move(games)},
                    {"settings", data.settings}};
    return dumped(file, 1) + '\n';
}

Result<PlayerData> parseExport(std::string_view json) {
    if (json.size() > limits::importedBytes)
        return fail(Fault::fileTooLarge, {{"most", limits::importedBytes}});
    if (json.find(exportFormat) == std::string_view::npos)
        return fail(Fault::dataOtherFormat);
    HANOI_TRY(file, parseJson(json));
    if (textIn(file, "format") != exportFormat)
        return fail(Fault::dataOtherFormat);
    HANOI_TRY(version, numberIn(file, "version", largestExactNumber));
    if (version == 0)
        return badField("version");
    if (std::cmp_greater(version, dataVersion))
        return fail(Fault::savedNewer, {{"version", static_cast<std::uint64_t>(version)}});
    HANOI_TRY(settings, settingsIn(file));
    PlayerData data{.settings = std::move(settings)};
    const auto games = file.find("games");
    if (games == file.end() || !games->is_array())
        return badField("games");
    for (const Json& each : *games) {
        auto stored = gameIn(each);
        if (!stored)
            return fail(Fault::dataBadGame, {{"number", data.games.size() + 1}, causeOf(stored.error())});
        data.games.push_back(std::move(*stored));
    }
    return data;
}

Detail causeOf(Problem problem) {
    problem.line.reset(); // it would count within the game, and mislead
    return {"cause", words::explain(problem)};
}

} // namespace hanoi::web
