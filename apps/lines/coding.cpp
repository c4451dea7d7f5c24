#include "lines/coding.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "notation/typed.hpp"
#include "notation/values.hpp"
#include "words/code.hpp"

namespace hanoi {

namespace {

using CodeCommands = std::vector<app::Command>;

Picture paintStack(const app::StackView& stack) {
    const auto row = [](std::string line, std::span<const std::string> cells) {
        for (const std::string& cell : cells)
            line += text::pad(cell, 5);
        return cellsOf(line);
    };
    const std::size_t margin = text::width(stack.title) + 2;
    Picture picture{row(text::pad(stack.title, margin), stack.columns)};
    for (const auto& frame : stack.frames)
        picture.push_back(
            row(std::string(margin - 2, ' ') + (&frame == &stack.frames.back() ? "> " : "  "), frame));
    return picture;
}

Picture paintCodeLines(const app::CodeView& code) {
    Picture picture;
    for (const app::CodeLine& line : code.lines) {
        const char mark = std::array{' ', '>', '!'}.at(static_cast<std::size_t>(line.mark));
        picture.push_back(cellsOf(std::string{mark, ' '} + std::to_string(picture.size() + 1) +
                                  std::string(2 + 4 * line.indent, ' ') + line.text()));
    }
    return picture;
}

/// "2) hanoi(...)" for each line that can still be added.
std::vector<std::string> linesToAdd(const app::CodeView& code) {
    std::vector<std::string> offers;
    for (std::size_t index = 0; index + 1 < code.pieces.size(); ++index)
        if (code.pieces[index].enabled)
            offers.push_back(std::to_string(index + 1) + ") " + code.pieces[index].label);
    return offers;
}

/// The slots of one line, or else the gaps of all.
std::vector<app::Code::Fill> slotsIn(const app::CodeView& code, std::optional<std::size_t> number) {
    std::vector<app::Code::Fill> slots;
    for (std::size_t index = 0; index < code.lines.size(); ++index)
        for (const app::CodePart& part : code.lines[index].parts)
            if (part.slot && (number ? number == index + 1 : part.text == "?"))
                slots.push_back(std::get<app::Code::Fill>(std::get<app::Code>(part.slot->command).what));
    return slots;
}

CodeCommands ifEnabled(const app::Button& button) {
    return button.enabled ? CodeCommands{button.command} : CodeCommands();
}

/// "2", "src aux dst", "4 src, aux, dst" or "undo"
std::optional<CodeCommands> editsAsTyped(const std::string& typed, const app::CodeView& code) {
    if (typed == "undo")
        return ifEnabled(code.pieces.back());
    const std::string spaced = text::replaceAll(typed, ",", " ");
    auto names = text::split(spaced, ' ');
    std::erase(names, "");
    if (names.empty())
        return std::nullopt;
    std::optional<std::size_t> number;
    if (const auto first = parseTypedNumber(names.front())) {
        number = first->sizeAtMost(SIZE_MAX);
        names.erase(names.begin());
    }
    if (names.empty())
        return number >= 1U && number < code.pieces.size() ? ifEnabled(code.pieces[*number - 1])
                                                           : CodeCommands();
    const auto slots = slotsIn(code, number);
    CodeCommands commands;
    for (const std::string_view name : names) {
        const auto parameter = parseEnum<lesson::code::Parameter>({}, name, lesson::code::parameterNames);
        if (!parameter)
            return std::nullopt;
        if (commands.size() == slots.size())
            return CodeCommands();
        commands.emplace_back(app::Code{app::Code::Fill{slots[commands.size()].slot, *parameter}});
    }
    return commands;
}

bool canStep(const app::CodeView& code, app::Code::Step step) {
    return !code.steps.empty() && code.steps.at(static_cast<std::size_t>(step)).enabled;
}

void speakCode(Dialogue& dialogue, const app::LessonView& view, const std::optional<Position>& before) {
    const bool whole = !before;
    const app::CodeView& code = view.code.value();
    if (before != view.stage->position)
        dialogue.showStage(*view.stage, before);
    for (std::size_t index = 0; index < code.lines.size(); ++index)
        if (const app::CodeLine& line = code.lines[index];
            !line.parts.empty() && (whole || line.mark != app::CodeLine::Mark::none))
            dialogue.say(words::code::spokenLine(index + 1, line.text()));
    if (!code.stack)
        return;
    const auto& frames = code.stack->frames;
    for (std::size_t index = 0; index < frames.size(); ++index)
        if (whole || index + 1 == frames.size())
            dialogue.say(words::code::spokenFrame(index + 1, code.stack->columns, frames[index]));
    if (whole || !canStep(code, app::Code::Step::into))
        dialogue.say(text::replaceAll(code.tally, " ·", ","));
}

Picture paintCode(const Dialogue& dialogue, const app::LessonView& view) {
    const app::CodeView& code = view.code.value();
    Picture picture = dialogue.paintStage(view.stage.value());
    // No disc is held above the pegs, and the goal is always C: the listing needs those two rows.
    if (picture.size() > view.stage->position.discs() + 3)
        picture = Picture(picture.begin() + 1, picture.end() - 1);
    Picture listing = paintCodeLines(code);
    if (code.stack) {
        const Picture stack = paintStack(*code.stack);
        if (Picture both = beside(picture, stack, 6); widthOf(both) <= dialogue.console().abilities().columns)
            picture = std::move(both);
        else
            picture.insert(picture.end(), stack.begin(), stack.end());
        // The last lines are short, and leave room for these.
        constexpr std::size_t column = 32;
        if (const Row tally = cellsOf(text::replaceAll(code.tally, " ·", " "));
            column + tally.size() <= dialogue.console().abilities().columns) {
            const Row languages = cellsOf(std::string(words::code::otherLanguages));
            for (const auto& [row, note] :
                 {std::pair{&listing.back(), &tally}, {&listing.back() - 1, &languages}}) {
                row->resize(std::max(column, row->size()));
                row->insert(row->end(), note->begin(), note->end());
            }
        } else {
            listing.push_back(tally);
        }
    }
    picture.insert(picture.end(), listing.begin(), listing.end());
    return picture;
}

} // namespace

void previewCode(Dialogue& dialogue, const app::LessonView& view) {
    const Picture listing = paintCodeLines(view.code.value());
    const Picture both = beside(listing, dialogue.paintStage(view.stage.value()), 2);
    dialogue.console().show(widthOf(both) <= dialogue.console().abilities().columns ? both : listing);
}

void showCode(Dialogue& dialogue, const app::LessonView& view, const std::optional<Position>& before) {
    if (dialogue.spoken())
        speakCode(dialogue, view, before);
    else
        dialogue.console().show(paintCode(dialogue, view));
    dialogue.say(view.code->status);
    if (const auto offers = linesToAdd(*view.code); !offers.empty() && slotsIn(*view.code, {}).empty())
        dialogue.say(text::join(offers, "   "));
}

std::string_view askAboutCode(const app::LessonView& view) {
    const lesson::Task* task = view.course.exercise().task();
    if (!view.code || task == nullptr)
        return {};
    const app::CodeView& code = *view.code;
    if (code.output)
        return words::code::askForOutput;
    if (!slotsIn(code, {}).empty())
        return words::code::askForPegs;
    if (!code.pieces.empty() && (!linesToAdd(code).empty() || !canStep(code, app::Code::Step::into)))
        return linesToAdd(code).empty() ? words::code::askToMend : words::code::askForLine;
    return task->kind == lesson::Task::Kind::run ? words::code::askToStep : words::code::askToStepOrAnswer;
}

std::optional<std::vector<app::Command>> codeCommands(std::string_view typed, const app::LessonView& view) {
    using Step = app::Code::Step;
    constexpr std::array<std::string_view, 6> stepNames{"back", "into", "over", "out", "run", "rewind"};
    if (!view.code)
        return std::nullopt;
    const app::CodeView& code = *view.code;
    if (const auto language = parseEnum<lesson::code::Language>({}, typed, lesson::code::languageIds))
        return CodeCommands{app::Code{*language}};
    if (code.output)
        return std::nullopt;
    if (typed.empty() && view.course.exercise().task() != nullptr && canStep(code, Step::into))
        return CodeCommands{app::Code{Step::into}};
    const auto step = parseEnum<Step>({}, typed, stepNames);
    if (!step)
        return code.pieces.empty() ? std::nullopt : editsAsTyped(text::folded(typed), code);
    const Step like = *step == Step::run ? Step::into : *step;
    if (canStep(code, like == Step::rewind ? Step::back : like))
        return CodeCommands{app::Code{*step}};
    // At the start of the run, back is the lesson's.
    return *step == Step::back ? std::nullopt : std::optional(CodeCommands());
}

std::string readOutput(Dialogue& dialogue, std::string_view first) {
    std::string output;
    std::size_t lines = 0;
    for (std::optional<std::string> line(first); line && text::folded(*line) != endOfPaste;
         line = dialogue.askCommand(words::code::askForMoreOutput(++lines)))
        if (output.size() < limits::documentBytes)
            output += *line + '\n';
    return output;
}

} // namespace hanoi
