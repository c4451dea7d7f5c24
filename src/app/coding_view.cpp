#include "app/coding.hpp"

#include <algorithm>

#include "words/code.hpp"

namespace hanoi::app {

namespace {

CodeLine::Mark markOfLine(std::size_t number, const lesson::code::Moment& now) {
    using Kind = lesson::code::Moment::Kind;
    if (now.kind == Kind::solved || now.kind == Kind::unsolved)
        return CodeLine::Mark::none;
    if (number == now.line)
        return now.kind == Kind::refused || now.kind == Kind::endless ? CodeLine::Mark::failed
                                                                      : CodeLine::Mark::running;
    return CodeLine::Mark::none;
}

/// Each press brings the next parameter.
Button slotButton(const lesson::code::Function& function, const lesson::code::Token& token,
                  std::size_t line) {
    const lesson::code::Slot slot = token.slot.value();
    const auto present = function.body.at(slot.statement).pegs.at(slot.peg);
    const std::size_t next =
        present ? (static_cast<std::size_t>(*present) + 1) % lesson::code::parameterNames.size() : 0;
    return {.command = Code{Code::Fill{slot, static_cast<lesson::code::Parameter>(next)}},
            .label = token.text,
            .detail = words::code::slotName(line, slot.peg)};
}

std::vector<std::string> cellsOfFrame(const lesson::code::Frame& frame) {
    std::vector cells{std::to_string(frame.n)};
    for (const Peg peg : frame.pegs)
        cells.emplace_back(1, letterOf(peg));
    cells.push_back(std::to_string(frame.line));
    return cells;
}

} // namespace

std::string CodeLine::text() const {
    std::string whole;
    for (const CodePart& part : parts)
        whole += part.text;
    return whole;
}

std::vector<CodeLine> Coding::lines() const {
    std::vector<CodeLine> shown;
    for (const lesson::code::Line& line :
         is(Mode::own) ? moveListing(language_) : listingOf(function_, language_)) {
        CodeLine& added = shown.emplace_back(CodeLine{line.indent});
        if (trace_)
            added.mark = markOfLine(shown.size(), trace_->moments()[at_]);
        for (const lesson::code::Token& token : line.tokens) {
            added.parts.push_back({token.text, token.keyword});
            if (token.slot && is(Mode::build))
                added.parts.back().slot = slotButton(function_, token, shown.size());
        }
    }
    return shown;
}

Buttons Coding::steps() const {
    namespace say = words::code;
    using Step = Code::Step;
    const bool ended = trace_ && at_ == trace_->last();
    const bool goesOn = trace_ && !ended;
    Buttons all{{Code{Step::back}, say::back, at_ > 0, say::backPurpose},
                {Code{Step::into}, say::into, goesOn, say::intoPurpose},
                {Code{Step::over}, say::over, goesOn, say::overPurpose},
                {Code{Step::out}, say::out, goesOn && at_ > 0, say::outPurpose},
                ended ? Button{Code{Step::rewind}, say::rewind, true, say::rewindPurpose}
                      : Button{Code{Step::run}, say::run, goesOn, say::runPurpose}};
    (is(Mode::build) || setting_->bug ? all.back() : all[1]).primary = goesOn;
    return all;
}

Buttons Coding::pieces() const {
    using Kind = lesson::code::Statement::Kind;
    Buttons all;
    for (const auto& [kind, label] :
         {std::pair{Kind::move, "move(…)"}, {Kind::call, "hanoi(…)"}, {Kind::baseCase, "if…return"}})
        all.push_back({Code{kind}, label, function_.lacks(kind) > 0, words::code::addPurpose});
    all.push_back(
        {Code{Code::Remove{}}, words::code::takeBack, !function_.body.empty(), words::code::takeBackPurpose});
    return all;
}

std::optional<CodeView> Coding::view() const {
    namespace say = words::code;
    if (!active())
        return std::nullopt;
    CodeView view{.title = say::listing, .lines = lines()};
    for (const lesson::code::Language language : lesson::code::everyLanguage)
        view.languages.push_back({.command = Code{language},
                                  .label = std::string(nameOf(language)),
                                  .chosen = language == language_});
    if (is(Mode::own)) {
        view.status = verdict_();
        view.output = say::output;
        return view;
    }
    const lesson::code::Moment now = trace_ ? trace_->moments()[at_] : lesson::code::Moment{};
    view.stack = {say::stack, {"n", "src", "dst", "aux", say::line}};
    std::ranges::transform(now.stack, std::back_inserter(view.stack->frames), cellsOfFrame);
    view.tally = say::tally(now);
    view.steps = steps();
    view.status = say::describe(now);
    if (!is(Mode::build))
        return view;
    view.pieces = pieces();
    if (function_.hasGaps())
        view.status = {say::fillGaps};
    else if (at_ == 0 && function_.body.size() < lesson::code::functionFor(function_.discs).body.size())
        view.status = {say::addLines};
    return view;
}

} // namespace hanoi::app
