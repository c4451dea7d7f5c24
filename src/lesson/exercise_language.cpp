#include <algorithm>

#include "lesson/exercise.hpp"

namespace hanoi::lesson {

namespace {

/// All that an exercise can reply, in an order that is the same in every language.
std::vector<Prose> everyReplyOf(const Step& step) {
    std::vector<Prose> replies;
    for (const Task& task : step.tasks) {
        replies.insert(replies.end(),
                       {task.low, task.high, task.slip, task.done, task.other, task.unfinished});
        for (const Option& option : task.options)
            replies.insert(replies.end(), {option.reply, revealed(option)});
    }
    return replies;
}

} // namespace

Prose revealed(const Option& option) {
    Prose both = option.answer;
    for (Span& span : both)
        span.strong = true;
    both.push_back({" — "});
    both.insert(both.end(), option.reply.begin(), option.reply.end());
    return both;
}

void Exercise::reword(const Step& translated) {
    const std::vector<Prose> before = everyReplyOf(*step_);
    const auto translate = [&](Prose& said) {
        const auto found = std::ranges::find(before, toPlainText(said), toPlainText);
        if (found != before.end())
            said = everyReplyOf(translated).at(static_cast<std::size_t>(found - before.begin()));
    };
    if (auto* reply = std::get_if<feedback::Reply>(&feedback_))
        translate(reply->text);
    else if (auto* slip = std::get_if<feedback::Slip>(&feedback_))
        translate(slip->reason);
    step_ = &translated;
}

} // namespace hanoi::lesson
