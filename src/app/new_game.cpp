#include "app/new_game.hpp"

#include "core/text.hpp"
#include "notation/puzzles.hpp"
#include "words/actions.hpp"
#include "words/game.hpp"
#include "words/new_game.hpp"

namespace hanoi::app {

namespace {

Command proposal(const Setup& setup) {
    return Propose{setup};
}

Button stepTo(const std::optional<Setup>& setup, std::string_view label, Command (*command)(const Setup&)) {
    return {command(setup.value_or(Setup())), std::string(label), setup.has_value()};
}

} // namespace

Button buttonFor(Kind kind, const Setup& present) {
    return {.command = ChooseKind{kind},
            .label = std::string(words::label(kind)),
            .detail = std::string(words::purpose(kind)),
            .chosen = kind == kindOf(present)};
}

Stepper discStepper(const Setup& setup, Command (*command)(const Setup&)) {
    return {words::sizeOf(setup), stepTo(setup.smaller(), words::caption::fewerDiscs, command),
            stepTo(setup.larger(), words::caption::moreDiscs, command)};
}

void NewGame::propose(const Setup& setup) {
    setup_ = setup;
    if (!setup.level())
        size_ = setup.puzzle();
    code_ = toCode(setup.puzzle());
    problem_.reset();
}

void NewGame::propose(const std::string& code) {
    if (const auto setup = parseCode(text::trim(code)).and_then(Setup::freePlay))
        propose(*setup);
    else
        problem_ = setup.error();
    code_ = code;
}

NewGameView NewGame::view() const {
    namespace caption = words::caption;
    const Rules& rules = setup_.puzzle().rules();
    NewGameView view{
        .proposed = setup_,
        .discs = discStepper(setup_, proposal),
        .pegs = {words::pegsOf(rules),
                 stepTo(setup_.withPegs(rules.pegCount() - 1), caption::fewerPegs, proposal),
                 stepTo(setup_.withPegs(rules.pegCount() + 1), caption::morePegs, proposal)},
        .code = code_,
        .note = problem_ ? words::warning(*problem_) : words::Message{caption::codeAdvice},
        .cancel = {Close{}, caption::cancel},
        .start = {.command = Start{setup_}, .label = caption::start, .enabled = !problem_, .primary = true}};
    Random forSamples(3);
    for (const Kind kind : kinds)
        view.kinds.push_back({setupOf(kind, 4, 5, forSamples).puzzle(), buttonFor(kind, setup_)});
    return view;
}

} // namespace hanoi::app
