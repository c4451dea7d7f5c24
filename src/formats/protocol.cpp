#include "formats/protocol.hpp"

#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "formats/stacks_json.hpp"
#include "notation/positions.hpp"
#include "notation/puzzles.hpp"
#include "notation/values.hpp"

namespace hanoi::protocol {

namespace {

Request moveBetween(std::string_view fromLetter, std::string_view toLetter) {
    if (fromLetter.size() != 1 || toLetter.size() != 1)
        return Unreadable{};
    const auto from = pegOfLetter(fromLetter.front());
    const auto to = pegOfLetter(toLetter.front());
    return from && to ? Request(Move{*from, *to}) : Unreadable{};
}

Request moveInObject(std::string_view line) {
    const auto object = nlohmann::json::parse(line, nullptr, false);
    const auto member = [&object](const char* name) {
        const auto found = object.find(name);
        return found != object.end() && found->is_string() ? found->get<std::string>() : "";
    };
    return moveBetween(member("from"), member("to"));
}

/// None of these values needs escaping.
std::string eventMembers(const Answer& answer, const Puzzle& puzzle) {
    return std::visit(
        Overloaded{
            [&](Started) { return fmt::format(R"("event":"started","puzzle":"{}")", toCode(puzzle)); },
            [](DiscMove made) {
                return fmt::format(R"("event":"moved","disc":{},"from":"{}","to":"{}")", numberOf(made.disc),
                                   letterOf(made.move.from), letterOf(made.move.to));
            },
            [](const Refusal& refusal) {
                return fmt::format(R"("event":"refused","reason":"{}")", hanoi::nameOf(refusal.reason));
            },
            [](Unreadable) { return std::string(R"("event":"unreadable")"); },
            [](Left) { return std::string(R"("event":"left")"); },
        },
        answer);
}

} // namespace

Request parseRequest(std::string_view line) {
    // The JSON parser would take a zero byte for the end.
    if (line.size() > limits::typedLineBytes || line.find('\0') != std::string_view::npos)
        return Unreadable{};
    if (constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF"; line.starts_with(byteOrderMark))
        line.remove_prefix(byteOrderMark.size());
    line = text::trim(line);
    if (line.starts_with('{'))
        return moveInObject(line);
    const std::string_view first = line.substr(0, line.find_first_of(" \t"));
    const std::string_view second = text::trim(line.substr(first.size()));
    if (text::toLower(first) == "give" && text::toLower(second) == "up")
        return GiveUp{};
    return moveBetween(first, second);
}

Result<std::optional<Request>> RequestReader::next() {
    std::string line;
    while (!ended_) {
        const std::size_t end = unread_.find('\n');
        line += unread_.substr(0, std::min(end, limits::typedLineBytes + 1 - line.size()));
        if (end != std::string_view::npos) {
            unread_.remove_prefix(end + 1);
            return parseRequest(line);
        }
        HANOI_TRY(more, source_());
        unread_ = more;
        ended_ = more.empty();
    }
    return line.empty() ? std::nullopt : std::optional(parseRequest(line));
}

std::string_view nameOf(End end) {
    constexpr std::array<std::string_view, 5> names{"solved", "out-of-moves", "out-of-time", "gave-up",
                                                    "interrupted"};
    return names.at(static_cast<std::size_t>(end));
}

std::string replyLine(const Answer& answer, const Game& game, std::optional<End> end) {
    return fmt::format(R"({{{},"position":"{}","stacks":{},"moves":{}{}}})"
                       "\n",
                       eventMembers(answer, game.puzzle()), toText(game.position()),
                       stacksJson(game.position(), game.puzzle().rules()), game.moves(),
                       end ? fmt::format(R"(,"end":"{}")", nameOf(*end)) : "");
}

} // namespace hanoi::protocol
