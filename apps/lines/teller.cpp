#include "lines/teller.hpp"

#include <algorithm>
#include <cmath>

#include "words/board.hpp"
#include "words/journey.hpp"
#include "words/spoken.hpp"
#include "words/typed.hpp"

namespace hanoi {

namespace {

bool startsAGame(const Event& event) {
    return std::holds_alternative<event::Started>(event);
}

/// Whether it ends before a player would notice a wait.
bool searchIsBrief(const Puzzle& puzzle) {
    return std::pow(puzzle.rules().pegCount(), puzzle.discs()) <= 1 << 19;
}

} // namespace

void Teller::tell(const app::Reply& reply) {
    view_ = app_.view();
    if (dialogue_.left() || !std::holds_alternative<app::PlayView>(view_.page)) {
        dialogue_.relay(reply);
        return;
    }
    const bool started = std::ranges::any_of(reply.events, startsAGame);
    // A win needs the search to be called perfect, and a pipe to get the same answers every time.
    if (play().game.over() ||
        (started && (searchIsBrief(play().game.puzzle()) || !dialogue_.atATerminal()))) {
        dialogue_.relay(app_.await(app::JobKind::table));
        view_ = app_.view();
    }
    const Snapshot& game = play().game;
    const bool changed = started || !shown_ || shown_->position != game.position || shown_->held != game.held;
    if (started && play().quest) {
        dialogue_.skipLine();
        dialogue_.say(play().quest->headline, words::Tone::success);
        if (!play().quest->detail.empty())
            dialogue_.say(play().quest->detail);
    }
    // A spoken move says itself what has changed.
    if (dialogue_.spoken() ? started || !shown_ : changed)
        showGame(game, started);
    shown_ = game;
    const auto narrate = dialogue_.spoken() ? words::spoken::narrate : words::narrate;
    for (const Event& event : reply.events)
        dialogue_.say(narrate(event, game, view_.name));
    // A script that plays an ordinary game is told nothing of stars.
    if ((started || (changed && game.over())) && (play().quest || dialogue_.atATerminal()))
        tellStars();
    if (changed && play().rule.tone == words::Tone::warning)
        dialogue_.say(play().rule);
    dialogue_.relay(reply);
    if (changed && game.over()) {
        dialogue_.skipLine();
        dialogue_.say(words::afterAGame);
    }
}

void Teller::tellStars() {
    const auto& result = play().result;
    if (!result && !play().starRule.empty())
        dialogue_.say(play().starRule);
    if (result && result->stars > 0)
        dialogue_.say(words::Message{words::starsWon(result->stars), result->streak, words::Tone::success});
    if (play().lesson)
        dialogue_.say(words::lessonHelps(play().lesson->detail).detail + ' ' + std::string(words::typeLearn));
}

void Teller::showGame(const Snapshot& game, bool withGoals) {
    if (withGoals && dialogue_.showGoals(game.puzzle()))
        dialogue_.say(words::startPicture);
    dialogue_.showBoard(game.position, game.puzzle(), game.held);
    dialogue_.say(words::progress(game));
}

} // namespace hanoi
