#include "words/lines_lesson.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "words/lesson.hpp"
#include "words/lines.hpp"

namespace hanoi::words {

using namespace fmt::literals;

namespace {

std::string plainParagraph(const lesson::Paragraph& paragraph) {
    std::string words = lesson::toPlainText(paragraph.text);
    for (const lesson::Span& span : paragraph.text)
        if (!span.link.empty() && !words.ends_with(span.link))
            words += ' ' + span.link;
    switch (paragraph.kind) {
        using enum lesson::Paragraph::Kind;
    case formula: return "    " + words;
    case numbered: return fmt::format("  {}. {}", paragraph.number, words);
    case bullet: return "  - " + words;
    case prose: break;
    }
    return words;
}

} // namespace

std::optional<LessonCommand> lessonCommandNamed(std::string_view typed) {
    using enum LessonCommand;
    for (const auto& [name, command] : {std::pair<std::string_view, LessonCommand>{"next", next},
                                        {"skip", next},
                                        {"back", back},
                                        {"chapter", chapter},
                                        {"chapters", chapter},
                                        {"move", move},
                                        {"look", look},
                                        {"board", board}})
        if (text::toLower(typed) == name)
            return command;
    return std::nullopt;
}

std::vector<std::string> lessonControls() {
    return {"Enter       Show a film's next move; when all is done, the next step",
            "next, skip  Go to the next step, done or not",
            "back        Go back one move of a film, or else one step",
            "chapter 3   Open a chapter; chapter alone lists them",
            "a number    Answer the question; with none open, jump to that move",
            "move 7      Jump to that move of a film",
            "A C         Move a disc from A to C; hint, undo and restart work too",
            "look        Show this step again; board shows only its board",
            "quit        Leave; the lesson will go on from this step"};
}

std::string placeIn(const lesson::Course& course) {
    return fmt::format("{chapter}: {title}, step {step} of {steps}",
                       "chapter"_a = chapterOf(course.chapterIndex()), "title"_a = course.chapter().title,
                       "step"_a = course.stepIndex() + 1, "steps"_a = course.chapter().steps.size());
}

std::vector<std::string> stepHeading(const lesson::Course& course, bool spoken) {
    const std::string& title = course.exercise().step().title;
    return {placeIn(course), spoken ? title : fmt::format("== {} ==", title), ""};
}

std::vector<std::string> stepText(const lesson::Step& step) {
    std::vector<std::string> page;
    auto before = lesson::Paragraph::Kind::prose;
    for (const lesson::Paragraph& paragraph : step.body) {
        if (paragraph.kind == before && before != lesson::Paragraph::Kind::prose)
            page.pop_back(); // the items of a list stay together
        page.insert(page.end(), {plainParagraph(paragraph), ""});
        before = paragraph.kind;
    }
    return page;
}

std::vector<std::string> taskPage(const lesson::Exercise& exercise) {
    const lesson::Task* task = exercise.task();
    if (task == nullptr)
        return {};
    std::vector<std::string> page{lesson::toPlainText(task->prompt)};
    if (task->kind != lesson::Task::Kind::choice)
        return page;
    for (const lesson::Option& option : task->options)
        page.push_back(fmt::format("  {}) {}", page.size(), lesson::toPlainText(option.answer)));
    return page;
}

std::string_view askInLesson(const lesson::Exercise& exercise, const std::optional<lesson::StageView>& view) {
    using enum lesson::Task::Kind;
    const lesson::Task* task = exercise.task();
    const bool filmGoesOn = view && exercise.film() && exercise.film()->length() > view->moves;
    if (view && view->game && view->game->held)
        return askTarget;
    if (task == nullptr)
        return filmGoesOn ? "Press Enter for the next move, or type next:" : "Press Enter for the next step:";
    if (task->kind == solve)
        return "Your move (two pegs, such as A B):";
    if (task->kind == watch)
        return "Press Enter for the next move:";
    if (task->kind == date)
        return "Your date (such as 31 May 2014, or 1883):";
    return filmGoesOn ? "Your answer (or Enter for the next move):" : "Your answer:";
}

std::vector<std::string> chapterList(const lesson::Course& course) {
    std::vector<std::string> lines;
    lines.reserve(lesson::chapters().size());
    for (const lesson::Chapter& chapter : lesson::chapters())
        lines.push_back(fmt::format("{number}  {id:<12} {title:<16} {done} of {steps} steps done",
                                    "number"_a = lines.size() + 1, "id"_a = chapter.id,
                                    "title"_a = chapter.title, "done"_a = course.finishedSteps(chapter),
                                    "steps"_a = chapter.steps.size()));
    return lines;
}

} // namespace hanoi::words
