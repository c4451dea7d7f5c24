#include "words/lesson.hpp"

#include <fmt/format.h>

#include "core/overloaded.hpp"
#include "words/coach.hpp"
#include "words/course.hpp"
#include "words/numbers.hpp"

namespace hanoi::words {

namespace {

/// The nearest of the coach's reasons. A more distant one may well want the disc on the peg that it was
/// denied.
std::string whyWasted(const lesson::feedback::Slip& slip) {
    const auto& [chain, better, remaining] = slip.hint;
    if (chain.empty())
        return advise({slip.hint, HintDepth::move}).headline;
    if (chain.size() > 1 && better.disc == slip.made.disc)
        return explain(chain[chain.size() - 2]);
    return advise({{{chain.back()}, better, remaining}, HintDepth::aim}).headline;
}

LessonReply aboutSlip(const lesson::feedback::Slip& slip, bool block) {
    const auto [disc, move] = slip.made;
    const std::string taken = fill(block ? tr("From {from} to {to} does not help yet.")
                                         : tr("Disc {disc} from {from} to {to} would waste a move."),
                                   {{"disc", numberOf(disc)}, {"from", move.from}, {"to", move.to}});
    lesson::Prose text{{taken + ' '}};
    if (slip.reason.empty())
        text.push_back({whyWasted(slip)});
    text.insert(text.end(), slip.reason.begin(), slip.reason.end());
    return {text, Tone::warning};
}

std::string_view wantedAnswer(lesson::Task::Kind kind) {
    switch (kind) {
    case lesson::Task::Kind::number:
        return tr("Please answer with a whole number, or a sum such as 4 + 5 * 6.");
    case lesson::Task::Kind::formula:
        return tr("Please type a formula. Close each bracket, and write a power like this: 5^(n+2).");
    case lesson::Task::Kind::date:
        return tr("Please give a date such as 31 May 2014, or a year such as 1883 or 3000 BC.");
    case lesson::Task::Kind::split: return tr("Park at least one disc, and leave at least one.");
    default: return tr("Please pick one of the answers.");
    }
}

std::string whyUnmarked(lesson::feedback::Unmarked unmarked) {
    const std::string letter{unmarked.letter};
    switch (unmarked.why) {
        using enum lesson::feedback::Unmarked::Why;
    case tooLong: return tr("That is too long to check. The answer is short.");
    case restated: return fill(tr("Work it out further, until no {letter} is left."), {{"letter", letter}});
    case otherLetter: return fill(tr("Please write it with the letter {letter}."), {{"letter", letter}});
    case incomparable: break;
    }
    return tr("That cannot be checked: it is too large, or has an awkward power or division. The answer is "
              "simpler.");
}

Message askForMonth(const lesson::TwoDays& days) {
    return {tr("Which is the month?"), fill(tr("Type {month} for {date}, or {otherMonth} for {otherDate}."),
                                            {{"month", lesson::nameOf(days[0].month())},
                                             {"date", date(days[0])},
                                             {"otherMonth", lesson::nameOf(days[1].month())},
                                             {"otherDate", date(days[1])}})};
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
            [](feedback::Unmarked odd) { return replyOf({whyUnmarked(odd), {}, Tone::warning}); },
            [](const feedback::WhichMonth& doubt) { return replyOf(askForMonth(doubt.days)); },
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
    // The pegs are labelled for its caller, so a "via" of its own would seem to contradict them.
    if (call.current && call.level > 0)
        return call.aside
                   ? plural("move {count} disc to auxiliary {to}", "move {count} discs to auxiliary {to}",
                            numberOf(call.largest), {{"to", call.move.to}})
                   : plural("move {count} disc to target {to}", "move {count} discs to target {to}",
                            numberOf(call.largest), {{"to", call.move.to}});
    return plural("move {count} disc from {from} to {to} via {via}",
                  "move {count} discs from {from} to {to} via {via}", numberOf(call.largest),
                  {{"from", call.move.from}, {"to", call.move.to}, {"via", call.via()}});
}

std::string formulaExample(const lesson::Task& task) {
    return fill(tr("Like {formula}"), {{"formula", lesson::sampleFormula(task)}});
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
