#include "words/lesson_text.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "words/lesson.hpp"
#include "words/numbers.hpp"
#include "words/typed.hpp"

namespace hanoi::words {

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
        return filmGoesOn ? tr("Press Enter for the next move, or type next:")
                          : tr("Press Enter for the next step:");
    if (task->kind == solve)
        return tr("Your move (two pegs, such as A B):");
    if (task->kind == watch)
        return tr("Press Enter for the next move:");
    if (task->kind == date)
        return tr("Your date (such as 31 May 2014, or 1883):");
    return filmGoesOn ? tr("Your answer (or Enter for the next move):") : tr("Your answer:");
}

std::vector<std::string> chapterList(const lesson::Course& course) {
    std::vector<std::string> lines;
    lines.reserve(lesson::chapters().size());
    for (const lesson::Chapter& chapter : lesson::chapters())
        lines.push_back(fmt::format("{}  {:<12} {} {}", lines.size() + 1, chapter.id,
                                    text::pad(chapter.title, 16),
                                    plural("{done} of {count} step done", "{done} of {count} steps done",
                                           chapter.steps.size(), {{"done", course.finishedSteps(chapter)}})));
    return lines;
}

} // namespace hanoi::words
