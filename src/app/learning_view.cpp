#include "app/learning.hpp"

#include "words/controls.hpp"
#include "words/lesson.hpp"

namespace hanoi::app {

namespace {

Button entryFor(OpenStep step, words::Entry entry, bool chosen) {
    return {.command = step,
            .label = std::move(entry.label),
            .detail = std::move(entry.detail),
            .chosen = chosen};
}

void addControls(TaskView& view, const lesson::Task& task, const std::optional<lesson::StageView>& stage) {
    switch (task.kind) {
        using enum lesson::Task::Kind;
    case choice:
        for (const lesson::Option& option : task.options)
            view.choices.push_back({option.answer, Choose{view.choices.size()}});
        break;
    case split:
        for (const lesson::Split& each : stage.value().splits)
            view.choices.push_back({{{std::to_string(each.parked)}}, Answer{std::to_string(each.parked)}});
        break;
    case number: view.example = words::caption::yourAnswer; break;
    case formula: view.example = words::formulaExample(task); break;
    case date: view.example = words::caption::dateExample; break;
    case solve:
        for (const Action action : {Action::hint, Action::undo, Action::restart})
            view.buttons.push_back(buttonFor(action, isAvailable(action, stage.value().game.value())));
        break;
    case run:
    case watch: break;
    }
}

} // namespace

TaskView Learning::taskView(const std::optional<lesson::StageView>& stage) const {
    const lesson::Exercise& exercise = course_.exercise();
    const lesson::Task* asked = exercise.asked();
    // The last question stays, because its reply makes little sense alone.
    TaskView view{.asked = asked,
                  .heading = words::taskHeading(exercise),
                  .prompt = (asked != nullptr ? *asked : exercise.step().tasks.back()).prompt,
                  .reply = words::reply(exercise)};
    if (asked != nullptr)
        addControls(view, *asked, stage);
    if (asked != nullptr && asked->kind == lesson::Task::Kind::watch)
        view.buttons.push_back(film_.value().view().play);
    if (view.reply.text.empty() && course_.atStart() && asked != nullptr)
        view.reply = words::replyOf(words::howToMove(words::Controls::pointer));
    else if (view.reply.text.empty() && lastPraised_)
        view.reply = words::reply(*lastPraised_);
    view.replyComesFirst = view.reply.tone == words::Tone::success && exercise.task() != nullptr;
    return view;
}

LessonView Learning::view() const {
    namespace caption = words::caption;
    LessonView view{.course = course_,
                    .stage = stage(),
                    .chapter = words::chapterOf(course_.chapterIndex()),
                    .step = words::stepOf(course_),
                    .back = {Turn::back, caption::previousStep, !course_.atStart()},
                    .next = course_.atEnd() ? Button{Page::play, caption::leaveLesson}
                                            : Button{Turn::next, caption::nextStep}};
    view.next.primary = true;
    view.code = coding_.view();
    if (film_)
        view.film = film_->view();
    if (!course_.exercise().step().tasks.empty())
        view.task = taskView(view.stage);
    for (std::size_t chapter = 0; chapter < lesson::chapters().size(); ++chapter)
        view.chapters.push_back(entryFor({chapter}, words::chapterEntry(course_, chapter),
                                         chapter == course_.chapterIndex() && !course_.inLecture()));
    for (const auto [chapter, step] : course_.stepsHere())
        view.steps.push_back(entryFor({chapter, step, course_.inLecture()}, words::stepEntry(course_, step),
                                      step == course_.stepIndex()));
    addCourse(view);
    return view;
}

} // namespace hanoi::app
