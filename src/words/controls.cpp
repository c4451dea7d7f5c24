#include "words/controls.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "words/settings.hpp"
#include "words/watch.hpp"

namespace hanoi::words {

Message guide(const Event& event, const Snapshot& game, std::string_view name, Controls controls) {
    Message message = narrate(event, game, name);
    if (controls == Controls::typed)
        return message;
    if (std::holds_alternative<event::Started>(event) && game.moves == 0 && !game.replaced) {
        if (!game.setup.level())
            return howToMove(controls);
        if (controls == Controls::keys)
            message.headline = howToMove(controls).headline;
    }
    if (const auto* moved = std::get_if<event::Moved>(&event); moved != nullptr && moved->watched)
        return yourTurn();
    if (std::holds_alternative<event::Lifted>(event))
        message.detail = tr("Choose a peg for it. Putting it back is free.");
    return message;
}

Message howToMove(Controls controls) {
    if (controls == Controls::typed)
        return {howToType};
    if (controls == Controls::keys)
        return {tr("Press a peg's letter to lift its top disc, and another to drop it."),
                tr("Arrows and the mouse work too. + and - change the discs.")};
    return {tr("Drag a top disc to another peg."), tr("Or click two pegs, or type their letters.")};
}

std::vector<Control> pointerControls(const Rules& rules) {
    return {{tr("Drag"), tr("Press in a peg's column, and let go over another.")},
            {tr("Click"), tr("One click lifts a disc, and the next drops it.")},
            {key::pegsAndNumbers(rules), tr("Lift from that peg, or drop on it.")},
            {tr("key", "← → Space"), tr("Choose a peg, then lift or drop. Enter works too.")},
            {key::escape, tr("Put the disc back.")},
            {std::string(1, key::mute), tr("Turn the sound off or on.")},
            {key::tab, tr("Go to the next button.")}};
}

std::vector<std::string> aligned(const std::vector<Control>& controls) {
    std::size_t widest = 0;
    for (const Control& control : controls)
        widest = std::max(widest, text::width(control.input));
    std::vector<std::string> lines;
    lines.reserve(controls.size());
    for (const auto& [input, effect] : controls)
        lines.push_back(text::pad(input, widest + 2) + effect);
    return lines;
}

std::string withFile(std::string_view command) {
    return fill(tr("{command} FILE"), {{"command", command}});
}

std::vector<std::string> commandList(std::span<const CommandRow> commands) {
    std::vector<std::string> lines;
    for (const auto& [usage, key, purpose] : commands)
        lines.push_back(
            fmt::format("{} {}  {}", text::pad(usage, 10), key == 0 ? ' ' : text::toLower(key), purpose));
    return lines;
}

std::vector<std::string> watchControls() {
    return aligned({{key::enter, tr("Show the next move; back shows the one before")},
                    {tr("something to type", "a number"), tr("Jump to that move")},
                    {"play", tr("Run until you press Enter; faster and slower set the speed")},
                    {"close", tr("Go back to your own board")},
                    {"stop", tr("Take over from the board that is shown")}});
}

std::vector<std::string> reviewControls() {
    return aligned(
        {{tr("something to type", "a number"), tr("Show the board before that move; back goes one earlier")},
         {key::enter, tr("Show the next wasted move")},
         {"try", tr("Play on from the board that is shown")},
         {"stop", tr("End the review")}});
}

std::vector<std::string> lessonControls() {
    return aligned(
        {{key::enter, tr("Show a film's next move; when all is done, the next step")},
         {"next, skip", tr("Go to the next step, done or not")},
         {"back", tr("Go back one move of a film, or else one step")},
         {"chapter 3", tr("Open a chapter; chapter alone lists them")},
         {tr("something to type", "a number"), tr("Answer the question; with none open, jump to that move")},
         {"move 7", tr("Jump to that move of a film")},
         {"A C", tr("Move a disc from A to C; hint, undo and restart work too")},
         {"look", tr("Show this step again; board shows only its board")},
         {std::string(languageCommand), languagePurpose},
         {"quit", tr("Leave; the lesson will go on from this step")}});
}

std::string key::pegs(const Rules& rules) {
    return fill("A–{last}", {{"last", rules.lastPeg()}});
}

std::string key::pegsAndNumbers(const Rules& rules) {
    return fmt::format("{}, 1–{}", pegs(rules), rules.pegCount());
}

std::vector<std::string> keyControls(const Rules& rules, std::span<const Control> shortcuts) {
    std::vector<Control> controls{
        {key::pegsAndNumbers(rules), tr("Lift from that peg, or drop on it")},
        {tr("key", "Arrows"), tr("Choose a peg; up lifts, down drops, and Space does both")},
        {tr("Mouse"), tr("Drag a disc, or click two pegs")},
        {key::escape, tr("Put the disc back")},
        {key::moreOrLess, tr("Start again with one disc more or fewer")}};
    controls.insert(controls.end(), shortcuts.begin(), shortcuts.end());
    std::vector<std::string> lines;
    lines.reserve(controls.size());
    for (const auto& [input, effect] : controls)
        lines.push_back(fmt::format("  {} {}", text::pad(input, 12), effect));
    return lines;
}

} // namespace hanoi::words
