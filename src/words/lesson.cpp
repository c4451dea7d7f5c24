#include "words/lesson.hpp"

#include <fmt/format.h>

#include "core/overloaded.hpp"
#include "words/coach.hpp"
#include "words/numbers.hpp"

namespace hanoi::words {

using namespace fmt::literals;

namespace {

LessonReply aboutSlip(const lesson::feedback::Slip& slip, bool block) {
    const auto [disc, move] = slip.made;
    const std::string taken =
        fmt::format(fmt::runtime(block ? "From {from} to {to} does not help yet. "
                                       : "Disc {disc} from {from} to {to} would waste a move. "),
                    "disc"_a = numberOf(disc), "from"_a = letterOf(move.from), "to"_a = letterOf(move.to));
    lesson::Prose text{{taken}};
    if (slip.reason.empty())
        text.push_back(
            {advise({slip.hint, slip.hint.chain.empty() ? HintDepth::move : HintDepth::aim}).headline});
    text.insert(text.end(), slip.reason.begin(), slip.reason.end());
    return {text, Tone::warning};
}

std::string_view wantedAnswer(lesson::Task::Kind kind) {
    switch (kind) {
    case lesson::Task::Kind::number: return "Please answer with a whole number, in digits.";
    case lesson::Task::Kind::date:
        return "Please give a date such as 31 May 2014, or a year such as 1883 or 3000 BC.";
    case lesson::Task::Kind::split: return "Park at least one disc, and leave at least one.";
    default: return "Please pick one of the answers.";
    }
}

LessonReply aboutSplit(const lesson::Split& split) {
    const std::string sum = fmt::format("Parking {discs} takes {parking} + {rest} + {parking} = {moves}.",
                                        "discs"_a = discs(split.parked), "parking"_a = grouped(split.parking),
                                        "rest"_a = grouped(split.rest), "moves"_a = moves(split.moves()));
    return split.best ? replyOf({sum, "No split is shorter.", Tone::success})
                      : replyOf({sum, "Another split is shorter.", Tone::warning});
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
                return replyOf({"That day has not come yet.", "Pick one in the past.", Tone::warning});
            },
            [](const lesson::Split& split) { return aboutSplit(split); },
        },
        exercise.feedback());
}

std::string describe(const lesson::Call& call) {
    return fmt::format(fmt::runtime(call.tower ? "move {number} discs from {from} to {to} via {via}"
                                               : "move disc {number} from {from} to {to}"),
                       "number"_a = numberOf(call.largest), "from"_a = letterOf(call.move.from),
                       "to"_a = letterOf(call.move.to), "via"_a = letterOf(call.via()));
}

std::string_view role(Peg peg, const lesson::CallTree& calls) {
    if (peg == calls.innermost.from)
        return "initial";
    return peg == calls.innermost.to ? "target" : "auxiliary";
}

std::string chapterOf(std::size_t index) {
    return fmt::format("Chapter {number} of {count}", "number"_a = index + 1,
                       "count"_a = lesson::chapters().size());
}

} // namespace hanoi::words
