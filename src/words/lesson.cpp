#include "words/lesson.hpp"

#include <fmt/format.h>

#include "core/overloaded.hpp"
#include "words/coach.hpp"
#include "words/course.hpp"
#include "words/numbers.hpp"

namespace hanoi::words {

namespace {

LessonReply aboutSlip(const lesson::feedback::Slip& slip, bool block) {
    const auto [disc, move] = slip.made;
    const std::string taken = fill(block ? tr("From {from} to {to} does not help yet.")
                                         : tr("Disc {disc} from {from} to {to} would waste a move."),
                                   {{"disc", numberOf(disc)}, {"from", move.from}, {"to", move.to}});
    lesson::Prose text{{taken + ' '}};
    if (slip.reason.empty())
        text.push_back(
            {advise({slip.hint, slip.hint.chain.empty() ? HintDepth::move : HintDepth::aim}).headline});
    text.insert(text.end(), slip.reason.begin(), slip.reason.end());
    return {text, Tone::warning};
}

std::string_view wantedAnswer(lesson::Task::Kind kind) {
    switch (kind) {
    case lesson::Task::Kind::number: return tr("Please answer with a whole number, in digits.");
    case lesson::Task::Kind::date:
        return tr("Please give a date such as 31 May 2014, or a year such as 1883 or 3000 BC.");
    case lesson::Task::Kind::split: return tr("Park at least one disc, and leave at least one.");
    default: return tr("Please pick one of the answers.");
    }
}

LessonReply aboutSplit(const lesson::Split& split) {
    // Translators: {moves} is "17 moves".
    const std::string sum =
        plural("Parking {count} disc takes {parking} + {rest} + {parking} = {moves}.",
               "Parking {count} discs takes {parking} + {rest} + {parking} = {moves}.", split.parked,
               {{"parking", grouped(split.parking)},
                {"rest", grouped(split.rest)},
                {"moves", moves(split.moves())}});
    return split.best ? replyOf({sum, tr("No split is shorter."), Tone::success})
                      : replyOf({sum, tr("Another split is shorter."), Tone::warning});
}

} // namespace

LessonReply replyOf(const Message& message) {
    return {{{message.whole()}}, message.tone};
}

LessonReply reply(const lesson::Exercise& exercise) {
    namespace feedback = lesson::feedback;
    return std::visit(
        Overloaded{
            [](std::monostate) { return LessonReply{}; },
            [](const feedback::Reply& own) {
                return LessonReply{own.text, own.right ? Tone::success : Tone::warning};
            },
            [&](const feedback::Slip& slip) { return aboutSlip(slip, exercise.step().stage->block); },
            [](const feedback::FromGame& told) { return replyOf(narrate(told.event, told.game, {})); },
            [](feedback::NotUnderstood odd) {
                return replyOf({std::string(wantedAnswer(odd.wanted)), {}, Tone::warning});
            },
            [](feedback::FutureDate) {
                return replyOf(
                    {tr("That day has not come yet."), tr("Pick one in the past."), Tone::warning});
            },
            [](const lesson::Split& split) { return aboutSplit(split); },
        },
        exercise.feedback());
}

std::string describe(const lesson::Call& call) {
    const DiscMove made{call.largest, call.move};
    if (!call.tower)
        return aboutMove(tr("move disc {disc} from {from} to {to}"), made);
    return plural("move {count} disc from {from} to {to} via {via}",
                  "move {count} discs from {from} to {to} via {via}", numberOf(call.largest),
                  {{"from", call.move.from}, {"to", call.move.to}, {"via", call.via()}});
}

std::string_view role(Peg peg, const lesson::CallTree& calls) {
    if (peg == calls.innermost.from)
        return tr("a peg's role", "initial");
    return peg == calls.innermost.to ? tr("a peg's role", "target") : tr("a peg's role", "auxiliary");
}

std::string chapterOf(std::size_t index) {
    return fill(tr("Chapter {number} of {count}"),
                {{"number", index + 1}, {"count", lesson::chapters().size()}});
}

Entry chapterEntry(const lesson::Course& course, std::size_t index) {
    const lesson::Chapter& chapter = lesson::chapters().at(index);
    // Translators: It counts the steps of a chapter.
    const std::string done = plural("{done} of {count} done", "{done} of {count} done", chapter.steps.size(),
                                    {{"done", course.finishedSteps(chapter)}});
    return {fmt::format("{}. {}", index + 1, chapter.title), done};
}

Entry stepEntry(const lesson::Course& course, std::size_t index) {
    const lesson::Step& step = course.chapter().steps.at(index);
    return {fmt::format("{}. {}", index + 1, step.title),
            course.finished(step) ? tr("a step of the lesson", "done") : std::string()};
}

std::string stepOf(const lesson::Course& course) {
    if (course.inLecture())
        return fill(tr("Step {step} of {steps}"),
                    {{"step", course.stepsBehind() + 1}, {"steps", course.route().size()}});
    return fill(tr("Step {step} of {steps}"),
                {{"step", course.stepIndex() + 1}, {"steps", course.chapter().steps.size()}});
}

std::string taskHeading(const lesson::Exercise& exercise) {
    const std::size_t tasks = exercise.step().tasks.size();
    if (exercise.task() == nullptr)
        return std::string(caption::doneTask);
    if (tasks == 1)
        return std::string(caption::openTask);
    return fill(tr("{heading} · {number} OF {tasks}"),
                {{"heading", caption::openTask}, {"number", exercise.tasksDone() + 1}, {"tasks", tasks}});
}

std::string placeIn(const lesson::Course& course) {
    if (course.inLecture())
        return placeInLecture(course);
    return fill(tr("{chapter}: {title}, step {step} of {steps}"),
                {{"chapter", chapterOf(course.chapterIndex())},
                 {"title", course.chapter().title},
                 {"step", course.stepIndex() + 1},
                 {"steps", course.chapter().steps.size()}});
}

} // namespace hanoi::words
