#include "app/coding.hpp"

#include "app/learning.hpp"
#include "checker/checker.hpp"
#include "core/text.hpp"
#include "notation/values.hpp"
#include "words/check.hpp"
#include "words/code.hpp"
#include "words/diagnosis.hpp"

namespace hanoi::app {

namespace code = lesson::code;

Coding::Coding(Autosave& autosave, const lesson::Step& step)
    : autosave_(autosave),
      language_(parseEnum<code::Language>(setting, autosave.setting(setting).value_or(""), code::languageIds)
                    .value_or(code::Language::python)) {
    begin(step);
}

void Coding::begin(const lesson::Step& step) {
    setting_ = step.stage ? step.stage->code : std::nullopt;
    function_ = setting_ ? code::functionFor(step.stage->puzzle.discs(), setting_->bug) : code::Function{};
    if (!is(Mode::trace))
        function_.body.clear();
    reached_.reset();
    verdict_ = [] { return words::Message{words::code::howToPrint}; };
    optimal_ = false;
    retrace();
}

void Coding::retrace() {
    at_ = 0;
    trace_.reset();
    if (!function_.body.empty() && !function_.hasGaps())
        trace_.emplace(function_);
}

void Coding::obey(const Code& command) {
    if (const auto* language = std::get_if<code::Language>(&command.what)) {
        language_ = *language;
        autosave_.remember(setting, code::languageIds.at(static_cast<std::size_t>(language_)));
    } else if (const auto* how = std::get_if<Code::Step>(&command.what)) {
        step(*how);
    } else if (is(Mode::build)) {
        edit(command);
    }
}

void Coding::step(Code::Step step) {
    if (!trace_)
        return;
    switch (step) {
    case Code::Step::back: at_ -= at_ > 0 ? 1 : 0; break;
    case Code::Step::into: at_ = std::min(at_ + 1, trace_->last()); break;
    case Code::Step::over: at_ = trace_->over(at_); break;
    case Code::Step::out: at_ = trace_->out(at_); break;
    case Code::Step::run: at_ = trace_->last(); break;
    case Code::Step::rewind: at_ = 0; break;
    }
}

void Coding::edit(const Code& command) {
    std::vector<code::Statement>& body = function_.body;
    const auto* added = std::get_if<code::Statement::Kind>(&command.what);
    const auto* fill = std::get_if<Code::Fill>(&command.what);
    if (added != nullptr && function_.lacks(*added) > 0)
        body.push_back(code::Statement::blank(*added));
    else if (fill != nullptr && fill->slot.statement < body.size() &&
             fill->slot.peg < body[fill->slot.statement].pegs.size())
        body[fill->slot.statement].pegs[fill->slot.peg] = fill->with;
    else if (std::holds_alternative<Code::Remove>(command.what) && !body.empty())
        body.pop_back();
    retrace();
}

void Coding::judge(std::string_view output) {
    const auto list = checkText(output, {outlineOf(Puzzle::standard(function_.discs))});
    optimal_ = list && list->verdict == Verdict::optimal;
    reached_ = list ? std::optional(list->reached) : std::nullopt;
    verdict_ = [list, cause = list ? diagnose(*list) : std::nullopt, optimal = optimal_] {
        words::Message verdict = list ? words::verdictOn(*list) : words::verdictOn(list.error());
        verdict.tone = optimal ? words::Tone::success : words::Tone::warning;
        if (list && list->replay.mistake)
            verdict.detail =
                words::explainMistake(*list->replay.mistake, list->replay.puzzle, list->reading.pegNames);
        else if (list && !optimal)
            verdict.detail = text::join(words::findings(*list), " ");
        if (cause)
            verdict.detail += ' ' + words::explain(*cause);
        return verdict;
    };
}

bool Coding::present(const lesson::Task* open) {
    if (open == nullptr)
        return false;
    if (is(Mode::build)) {
        function_ = code::functionFor(function_.discs);
        retrace();
    }
    const bool lineByLine = is(Mode::trace) && open->kind == lesson::Task::Kind::run;
    // A question on the right function is about some moment that the presenter chooses.
    if (!trace_ || at_ == trace_->last() || (open->kind != lesson::Task::Kind::run && !setting_->bug))
        return false;
    step(lineByLine ? Code::Step::into : Code::Step::run);
    return true;
}

bool Coding::retract() {
    const std::size_t before = at_;
    step(setting_ && setting_->bug ? Code::Step::rewind : Code::Step::back);
    return at_ != before;
}

bool Coding::succeeded() const {
    return optimal_ || (trace_ && at_ == trace_->last() && trace_->solves());
}

std::optional<lesson::StageView> Coding::onBoard(std::optional<lesson::StageView> stage) const {
    if (stage && trace_)
        stage->position = trace_->moments()[at_].position;
    else if (stage && reached_)
        stage->position = *reached_;
    return stage;
}

void Learning::obey(const Code& command, Reply& reply) {
    if (!coding_.active())
        return;
    coding_.obey(command);
    respondToCode(reply);
}

void Learning::respondToCode(Reply& reply) {
    reply.speak(words::spoken::say(coding_.view().value().status));
    if (const lesson::Task* task = exercise().task();
        task != nullptr && task->kind == lesson::Task::Kind::run && coding_.succeeded()) {
        exercise().finish(lesson::Task::Kind::run);
        respond({}, reply);
    }
}

} // namespace hanoi::app
