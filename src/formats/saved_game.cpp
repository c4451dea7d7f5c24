#include "formats/saved_game.hpp"

#include <algorithm>

#include <boost/crc.hpp>
#include <nlohmann/json.hpp>

#include "notation/positions.hpp"
#include "notation/puzzles.hpp"
#include "play/session.hpp"

namespace hanoi {

namespace {

/// Its keys are sorted, so dump() is the canonical form.
using Document = nlohmann::json;

constexpr std::string_view formatName = "hanoi-game";
constexpr std::uint64_t formatVersion = 1;
constexpr std::uint64_t largestExactNumber = std::uint64_t{1} << 53;

constexpr std::array<std::pair<const char*, bool Help::*>, 4> helpFields{
    {{"hint", &Help::hint}, {"watch", &Help::watch}, {"review", &Help::review}, {"undo", &Help::undo}}};

std::uint32_t checksumOf(const Document& content) {
    const std::string canonical = content.dump();
    boost::crc_32_type crc;
    crc.process_bytes(canonical.data(), canonical.size());
    return crc.checksum();
}

/// Stops at the first sign that this is no saved game, so a large file of something else costs little.
Result<Document> parseDocument(std::string_view json) {
    constexpr std::size_t mostParts = 1024;
    struct Stop {
        Fault fault;
    };
    std::size_t parts = 0;
    try {
        return Document::parse(json, [&](int depth, Document::parse_event_t event, const Document&) {
            const bool opens = event == Document::parse_event_t::array_start ||
                               event == Document::parse_event_t::object_start;
            if (opens && static_cast<std::size_t>(depth) >= limits::jsonDepth)
                throw Stop{Fault::savedTooDeep};
            if (++parts > mostParts)
                throw Stop{Fault::savedOtherFormat};
            return true;
        });
    } catch (const Stop& stop) {
        return fail(stop.fault, {{"most", limits::jsonDepth}});
    } catch (const Document::parse_error& error) {
        const auto lineEnds = std::ranges::count(json.substr(0, error.byte - 1), '\n');
        return failAt(static_cast<std::uint64_t>(lineEnds) + 1, Fault::savedNotJson);
    } catch (const Document::out_of_range&) {
        return fail(Fault::savedOtherFormat);
    }
}

tl::unexpected<Problem> badField(std::string_view field) {
    return fail(Fault::savedBadField, {{"field", field}});
}

Result<std::uint64_t> numberIn(const Document& document, const char* field) {
    const auto found = document.find(field);
    if (found == document.end() || !found->is_number_unsigned() ||
        found->get<std::uint64_t>() > largestExactNumber)
        return badField(field);
    return found->get<std::uint64_t>();
}

Result<std::string_view> textIn(const Document& document, const char* field) {
    const auto found = document.find(field);
    if (found == document.end() || !found->is_string())
        return badField(field);
    return found->get_ref<const std::string&>();
}

Result<Setup> setupIn(const Document& document) {
    HANOI_TRY(puzzle, textIn(document, "puzzle").and_then(parseCode));
    if (!document.contains("level"))
        return Setup::freePlay(puzzle);
    if (auto setup = Setup::challengeOrFreePlay(puzzle);
        setup && setup->level() && document["level"] == numberOf(*setup->level()))
        return setup;
    return badField("level");
}

Result<std::vector<Move>> historyIn(const Document& document) {
    HANOI_TRY(written, textIn(document, "history"));
    std::vector<Move> history;
    for (std::size_t at = 0; at < written.size(); at += 3) {
        const std::string_view move = written.substr(at, 3);
        const auto from = pegOfLetter(move.front());
        const auto to =
            move.size() == 2 || move.substr(1).find(' ') == 1 ? pegOfLetter(move[1]) : std::nullopt;
        if (!from || !to)
            return badField("history");
        history.push_back({*from, *to});
    }
    return history;
}

Result<Help> helpIn(const Document& document) {
    const Document used = document.value("help", Document());
    Help help;
    for (const auto& [field, member] : helpFields) {
        if (!used.contains(field) || !used[field].is_boolean())
            return badField("help");
        help.*member = used[field].get<bool>();
    }
    return help;
}

} // namespace

std::string toJson(const SavedGame& saved) {
    std::string history;
    for (const Move move : saved.history) {
        if (!history.empty())
            history += ' ';
        history += {letterOf(move.from), letterOf(move.to)};
    }
    Document document{
        {"format", formatName}, {"version", formatVersion}, {"puzzle", toCode(saved.setup.puzzle())},
        {"history", history},   {"moves", saved.moves},     {"ms", saved.time.count()}};
    if (const auto level = saved.setup.level())
        document["level"] = numberOf(*level);
    if (saved.undos)
        document["undos"] = *saved.undos;
    for (const auto& [field, member] : helpFields)
        document["help"][field] = saved.help.*member;
    const std::uint32_t checksum = checksumOf(document);
    document["checksum"] = checksum;
    return document.dump();
}

Result<SavedGame> parseSavedGame(std::string_view json) {
    HANOI_TRY(document, parseDocument(json));
    if (textIn(document, "format") != formatName)
        return fail(Fault::savedOtherFormat);
    HANOI_TRY(version, numberIn(document, "version"));
    if (version != formatVersion)
        return version > formatVersion ? fail(Fault::savedNewer, {{"version", version}})
                                       : badField("version");
    HANOI_TRY(setup, setupIn(document));
    HANOI_TRY(history, historyIn(document));
    HANOI_TRY(moves, numberIn(document, "moves"));
    HANOI_TRY(ms, numberIn(document, "ms"));
    HANOI_TRY(help, helpIn(document));
    SavedGame saved{setup, std::move(history), moves, Duration(ms), help};
    if (document.contains("undos")) {
        HANOI_TRY(undos, numberIn(document, "undos"));
        saved.undos = undos;
    }
    HANOI_CHECK(Session::restore(saved));

    // Last, because every other cause says more.
    HANOI_TRY(checksum, numberIn(document, "checksum"));
    document.erase("checksum");
    if (checksum != checksumOf(document))
        return fail(Fault::savedEdited);
    return saved;
}

} // namespace hanoi
