#include "formats/saved_game.hpp"

#include <algorithm>

#include <boost/crc.hpp>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "notation/positions.hpp"
#include "notation/puzzles.hpp"
#include "notation/typed.hpp"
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
class Screening final : public nlohmann::json_sax<Document> {
public:
    explicit Screening(std::string_view json) : json_(json) {}

    [[nodiscard]] const Result<void>& verdict() const { return verdict_; }

    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, const string_t& /*written*/) override { return count(); }
    bool string(string_t& /*value*/) override { return count(); }
    bool binary(binary_t& /*value*/) override { return count(); }
    bool key(string_t& /*name*/) override { return count(); }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t byte, const std::string& /*token*/,
                     const Document::exception& error) override {
        constexpr int numberOverflow = 406;
        if (error.id == numberOverflow)
            return refuse(fail(Fault::savedOtherFormat));
        const auto lineEnds = std::ranges::count(json_.substr(0, byte - 1), '\n');
        return refuse(failAt(static_cast<std::uint64_t>(lineEnds) + 1, Fault::savedNotJson));
    }

private:
    static constexpr std::size_t mostParts = 1024;

    bool count() { return ++parts_ <= mostParts || refuse(fail(Fault::savedOtherFormat)); }

    bool open() {
        if (++depth_ > limits::jsonDepth)
            return refuse(fail(Fault::savedTooDeep, {{"most", limits::jsonDepth}}));
        return count();
    }

    bool close() {
        --depth_;
        return count();
    }

    bool refuse(tl::unexpected<Problem> problem) {
        verdict_ = std::move(problem);
        return false;
    }

    std::string_view json_;
    std::size_t parts_ = 0;
    std::size_t depth_ = 0;
    Result<void> verdict_;
};

Result<Document> parseDocument(std::string_view json) {
    Screening screening(json);
    Document::sax_parse(json, &screening);
    return screening.verdict().map(
        [json] { return Document::parse(json, nullptr, /*allow_exceptions=*/false); });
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

Result<std::size_t> countIn(const Document& document, const char* field) {
    return numberIn(document, field).map([](std::uint64_t number) {
        return Count(number).sizeAtMost(SIZE_MAX);
    });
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

Result<Setup> withItsHelp(const Setup& setup, const Document& document) {
    const Document noHelp = document.value("no_help", Document(false));
    if (!noHelp.is_boolean())
        return badField("no_help");
    return setup.withHelp(!noHelp.get<bool>());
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
    if (!saved.setup.offersHelp())
        document["no_help"] = true;
    if (!saved.name.empty())
        document["name"] = text::printable(saved.name);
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
    HANOI_TRY(plain, setupIn(document));
    HANOI_TRY(setup, withItsHelp(plain, document));
    HANOI_TRY(history, historyIn(document));
    HANOI_TRY(moves, countIn(document, "moves"));
    HANOI_TRY(ms, numberIn(document, "ms"));
    HANOI_TRY(help, helpIn(document));
    SavedGame saved{setup, std::move(history), moves, Duration(ms), help};
    if (document.contains("undos")) {
        HANOI_TRY(undos, countIn(document, "undos"));
        saved.undos = undos;
    }
    if (document.contains("name")) {
        HANOI_TRY(name, textIn(document, "name").and_then(parseName));
        saved.name = name;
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
