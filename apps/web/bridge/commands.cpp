#include "bridge/commands.hpp"

#include <map>

#include "catalogue/languages.hpp"
#include "core/text.hpp"
#include "notation/typed.hpp"
#include "notation/values.hpp"
#include "words/files.hpp"
#include "words/new_game.hpp"

namespace hanoi::web {

std::optional<Problem> problemNamed(std::string_view name) {
    using enum Fault;
    const std::map<std::string_view, Problem> problems{
        {"damaged", {archiveDamaged}},
        {"memberDamaged", {memberDamaged}},
        {"locked", {memberLocked}},
        {"method", {memberMethod}},
        {"noFiles", {listNoFiles}},
        {"unreadable", {cannotRead, {{"cause", "NotReadableError"}}}},
        {"tooMany", {archiveTooMany, {{"most", limits::archiveMembers}}}},
        {"tooLarge", {archiveTooLarge, {{"most", limits::unpackedBytes >> 30}}}},
        {"tooDeep", {archiveTooDeep, {{"most", limits::archiveDepth}}}}};
    const auto found = problems.find(name);
    return found != problems.end() ? std::optional(found->second) : std::nullopt;
}

namespace {

/// Each in the order of its enum.
constexpr auto steerNames = std::to_array<std::string_view>({"forward", "back", "start", "end"});
constexpr auto turnNames = std::to_array<std::string_view>({"next", "back", "on", "present", "retract"});

template <class Enum>
std::optional<app::Command> commandNamed(std::string_view name, std::span<const std::string_view> names) {
    const auto found = parseEnum<Enum>({}, name, names);
    return found ? std::optional<app::Command>(*found) : std::nullopt;
}

const Watch* filmIn(const app::View& view) {
    if (const auto* play = std::get_if<app::PlayView>(&view.page); play != nullptr && play->watch)
        return &play->watch->watch;
    const auto* lesson = std::get_if<app::LessonView>(&view.page);
    return lesson != nullptr && lesson->film ? &lesson->film->watch : nullptr;
}

app::Check checkOf(const Json& message) {
    app::Check check{.task = field<std::string>(message, "text"),
                     .pegNames = field<std::string>(message, "pegNames")};
    for (const Json& file : message.value("files", Json::array()))
        check.files.push_back({field<std::string>(file, "student"), field<std::string>(file, "file"),
                               problemNamed(field<std::string>(file, "fault"))});
    return check;
}

words::Message reportOf(std::string_view outcome, const std::string& text) {
    if (outcome == "saved")
        return words::savedAs(text);
    if (outcome == "copied")
        return {words::caption::codeCopied, text::shorten(text, 40)};
    if (outcome == "unreadable")
        return words::gameStays({Fault::cannotRead, {{"cause", text}}});
    return {text::printable(text)};
}

} // namespace

std::optional<app::Command> commandOf(std::string_view type, const Json& message, const app::View& view) {
    using namespace app;
    auto text = field<std::string>(message, "text");
    const auto name = field<std::string>(message, "name");
    if (type == "steer")
        return commandNamed<Steer>(name, steerNames);
    if (type == "turn")
        return commandNamed<Turn>(name, turnNames);
    if (const auto moves = type == "seek" ? parseTypedNumber(text) : std::nullopt)
        return Seek{*moves};
    if (const Watch* film = filmIn(view); type == "scrub" && film != nullptr)
        return Seek{film->length() * indexIn(message, "notch") /
                    std::max<std::size_t>(1, indexIn(message, "notches"))};
    if (const auto* language = type == "language" ? words::languageNamed(name) : nullptr)
        return ChooseLanguage{language};
    if (type == "close")
        return Close{};
    if (type == "propose")
        return Propose{std::move(text)};
    if (type == "open")
        return Open{name, message.contains("text") ? std::optional(std::move(text)) : std::nullopt};
    if (type == "check")
        return checkOf(message);
    if (type == "link")
        return FollowLink{std::move(text)};
    if (type == "answer")
        return Answer{std::move(text)};
    if (type == "rename")
        return Rename{std::move(text)};
    if (type == "cover")
        return Cover{name == "menu" ? Cover::By::menu : Cover::By::hiding, field<bool>(message, "covered")};
    if (type == "report")
        return Report{reportOf(name, text)};
    return std::nullopt;
}

} // namespace hanoi::web
