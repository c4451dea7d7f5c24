#include "app/new_game.hpp"
#include "app/playing.hpp"
#include "words/actions.hpp"
#include "words/board.hpp"
#include "words/coach.hpp"
#include "words/game.hpp"
#include "words/new_game.hpp"
#include "words/numbers.hpp"
#include "words/watch.hpp"

namespace hanoi::app {

namespace {

std::vector<Score> scoresOf(const Snapshot& game, const Count& watched) {
    namespace caption = words::caption;
    const Count moves = watched + game.moves;
    Score target{game.minimum ? words::grouped(*game.minimum) : std::string(caption::unknown),
                 caption::minimum};
    if (const auto limit = game.setup.moveLimit())
        target = {words::grouped(*limit), caption::limit};
    return {{words::grouped(moves), std::string(words::movesCaption(moves))},
            target,
            {words::clock(game.time), caption::time}};
}

ResultView resultOf(const Snapshot& game) {
    const bool won = game.outcome == Outcome::won;
    ResultView result{.verdict = words::verdict(game), .stars = won ? 2U + (game.starred() ? 1U : 0U) : 0U};
    if (const auto larger = won ? game.setup.larger() : std::nullopt)
        result.buttons.push_back({Start{*larger}, std::string(words::nextStep(game.setup))});
    result.buttons.push_back(buttonFor(Action::restart));
    result.buttons.back().label = words::caption::playAgain;
    result.buttons.push_back(buttonFor(Action::review));
    result.buttons.front().primary = true;
    return result;
}

Buttons kindButtons(const Setup& setup) {
    Buttons buttons;
    for (const Kind kind : kinds)
        buttons.push_back(buttonFor(kind, setup));
    return buttons;
}

} // namespace

Buttons Playing::buttons(const Snapshot& game) const {
    if (film_)
        return {{TakeOver{}, words::caption::takeOver, !film_->watch().atEnd()},
                {.command = Close{}, .label = words::caption::close, .primary = true}};
    Buttons buttons;
    for (const Action action : {Action::undo, Action::redo, Action::restart})
        buttons.push_back(buttonFor(action, allows(action, game)));
    if (!game.setup.offersHelp())
        return buttons;
    for (const Action action : {Action::watch, Action::hint})
        buttons.push_back(buttonFor(action, allows(action, game)));
    buttons.back().primary = true;
    return buttons;
}

PlayView Playing::view() const {
    const Snapshot game = game_.snapshot();
    PlayView view{
        .game = game,
        .position = film_ ? film_->watch().position() : game.position,
        .goal = words::goal(game.puzzle()),
        .rule = {words::rule(game.puzzle().rules())},
        .scores = scoresOf(game, film_ ? film_->watch().at() : Count()),
        .message = film_ ? words::describe(film_->watch()) : words::hintInHand(game).value_or(message_),
        .buttons = buttons(game),
        .kind = std::string(words::label(kindOf(game.setup))),
        .kinds = kindButtons(game.setup),
        .size = discStepper(game.setup, [](const Setup& setup) -> Command { return Start{setup}; })};
    if (const std::string warning(words::outOfReach(game)); !warning.empty())
        view.rule = {warning, {}, words::Tone::warning};
    if (won_)
        view.message = words::guide(event::Solved{}, game, autosave_.name(), controls_);
    if (film_)
        view.watch = film_->view();
    if (game.over())
        view.result = resultOf(game);
    return view;
}

} // namespace hanoi::app
