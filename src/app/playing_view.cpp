#include "app/daily.hpp"
#include "app/new_game.hpp"
#include "app/playing.hpp"
#include "app/quest.hpp"
#include "words/actions.hpp"
#include "words/board.hpp"
#include "words/coach.hpp"
#include "words/game.hpp"
#include "words/journey.hpp"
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

std::vector<StarGoal> starGoalsOf(const Snapshot& game) {
    std::vector<StarGoal> goals;
    const auto add = [&](Stars stars, const Count& moves) {
        goals.push_back({stars, words::grouped(moves), !game.assisted && game.moves <= moves});
    };
    if (game.minimum)
        add(mostStars, *game.minimum);
    if (game.minimum && !game.setup.level())
        add(2, mostMovesForTwoStars(*game.minimum));
    return goals;
}

Buttons kindButtons(const Setup& setup) {
    Buttons buttons;
    for (const Kind kind : kinds)
        buttons.push_back(buttonFor(kind, setup));
    buttons.insert(buttons.end(), {buttonFor(Action::journey), buttonFor(Action::daily)});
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
    // On a fresh board there is nothing to redo, and no room for a sixth button.
    if (const auto step = game.moves + game.redoable == 0 ? lesson() : std::nullopt)
        buttons[1] = *step;
    for (const Action action : {Action::watch, Action::hint})
        buttons.push_back(buttonFor(action, allows(action, game)));
    buttons.back().primary = true;
    return buttons;
}

PlayView Playing::view() const {
    const Snapshot game = game_.snapshot();
    PlayView view{.game = game,
                  .position = film_ ? film_->watch().position() : game.position,
                  .goal = words::goal(game.puzzle()),
                  .rule = {words::rule(game.puzzle().rules())},
                  .scores = scoresOf(game, film_ ? film_->watch().at() : Count()),
                  .message =
                      film_ ? words::describe(film_->watch()) : words::hintInHand(game).value_or(message_()),
                  .buttons = buttons(game),
                  .kind = std::string(words::label(kindOf(game.setup))),
                  .kinds = kindButtons(game.setup),
                  .size = discStepper(game.setup, [](const Setup& setup) -> Command { return Start{setup}; }),
                  .starGoals = starGoalsOf(game),
                  .starRule = words::starRule(game),
                  .lesson = lesson()};
    if (const std::string warning(words::outOfReach(game)); !warning.empty())
        view.rule = {warning, {}, words::Tone::warning};
    if (won_)
        view.message = words::guide(event::Solved{}, game, autosave_.name(), controls_);
    if (film_)
        view.watch = film_->view();
    if (game.over())
        view.result = {words::verdict(game), starsOf(game), nextSteps(game, quest(), view.lesson)};
    addQuest(view);
    addCues(view);
    return view;
}

void Playing::addQuest(PlayView& view) const {
    if (!quest())
        return;
    const bool isStage = std::holds_alternative<OpenStage>(*quest_);
    view.quest = introductionTo(*quest_);
    view.kind = std::string((isStage ? words::action::journey : words::action::daily).brief);
    view.size = stepperOf(*quest_, today(clock_));
    for (Button& kind : view.kinds) {
        const auto* page = std::get_if<Action>(&kind.command);
        kind.chosen = page != nullptr && *page == (isStage ? Action::journey : Action::daily);
    }
    if (view.result && streak_ > 0)
        view.result->streak = words::streak(streak_);
}

void Playing::addCues(PlayView& view) const {
    constexpr std::size_t fewDiscs = 3;
    const Snapshot& game = view.game;
    view.newcomer = !hasWon_ && controls_ == Controls::pointer && !film_ &&
                    game.puzzle().discs() <= fewDiscs && kindOf(game.setup) == Kind::classic &&
                    game.puzzle().goalPegs().size() == 1;
    if (view.newcomer && game.moves == 0 && !game.hint && game.setup.offersHelp())
        view.firstDrag = game_.session().solver().bestMoves(game.position).at(0).move;
}

} // namespace hanoi::app
