#include "play/session.hpp"

#include <utility>

#include "core/overloaded.hpp"

namespace hanoi {

Session::Session(Setup setup)
    : setup_(std::move(setup)), game_(setup_.puzzle()), solver_(setup_.puzzle()),
      searching_(solver_.canTable()) {}

Result<Session> Session::restore(const SavedGame& saved) {
    if (saved.moves > saved.history.size())
        return fail(Fault::savedBadCursor, {{"moves", saved.moves}, {"history", saved.history.size()}});
    Session session(saved.setup);
    Game& game = session.game_;
    for (const Move move : saved.history) {
        if (session.outcome() != Outcome::open)
            return fail(Fault::savedPastTheEnd, {{"number", game.moves() + 1}});
        if (!game.play(move))
            return fail(Fault::savedIllegalMove, {{"number", game.moves() + 1}});
    }
    while (game.moves() > saved.moves)
        game.undo();
    session.clock_ = Stopwatch(saved.time);
    session.help_ = saved.help;
    if (saved.undos || saved.help.undo)
        session.undos_ = saved.undos;
    return session;
}

Events Session::handle(const Intent& intent, Instant now) {
    if (outcome() != Outcome::open && !std::holds_alternative<intent::Restart>(intent) &&
        !std::holds_alternative<intent::SearchDone>(intent))
        return {};
    return std::visit(
        Overloaded{
            [&](intent::Lift asked) { return lift(asked.peg, now); },
            [&](intent::Drop asked) { return drop(asked.peg, now); },
            [&](intent::Pick asked) { return held_ ? drop(asked.peg, now) : lift(asked.peg, now); },
            [&](intent::Cancel) { return putBack(); },
            [&](intent::Undo) { return held_ ? putBack() : undo(); },
            [&](intent::Redo) { return held_ ? putBack() : redo(now); },
            [&](intent::Restart) { return restart(); },
            [&](intent::AskHint) { return setup_.offersHelp() ? askHint() : Events{}; },
            [&](intent::AskWatch) { return setup_.offersHelp() ? askWatch() : Events{}; },
            [&](intent::Follow shown) { return follow(shown.move, now); },
            [&](intent::Hide) { return setInSight(false, now); },
            [&](intent::Show) { return setInSight(true, now); },
            [&](const intent::SearchDone& done) { return finishSearch(done, now); },
        },
        intent);
}

Snapshot Session::view(Instant now) const {
    return {.setup = setup_,
            .position = game_.position(),
            .outcome = outcome(),
            .held = held_,
            .moves = game_.moves(),
            .redoable = game_.history().size() - game_.moves(),
            .undos = undos_,
            .minimum = solver_.knownDistance(game_.puzzle().start()),
            .remaining = solver_.knownDistance(game_.position()),
            .time = clock_.read(now),
            .clockRunning = clock_.running(),
            .assisted = help_.assists(setup_),
            .hint = hint_};
}

SavedGame Session::save(Instant now) const {
    SavedGame saved{setup_, {}, game_.moves(), clock_.read(now), help_, undos_};
    for (const DiscMove& made : game_.history())
        saved.history.push_back(made.move);
    return saved;
}

Replay Session::replay() const {
    const auto made = std::span(game_.history()).first(game_.moves());
    return {.puzzle = game_.puzzle(),
            .moves = {made.begin(), made.end()},
            .challenge = setup_.level().has_value()};
}

Outcome Session::outcome() const {
    if (game_.solved())
        return Outcome::won;
    return game_.moves() == setup_.moveLimit() ? Outcome::lost : Outcome::open;
}

Events Session::lift(Peg peg, Instant now) {
    Events events = putBack();
    const auto disc = game_.position().top(peg);
    if (!disc) {
        events.emplace_back(
            event::Refused{game_.puzzle().rules().judge(game_.position(), {peg, peg}).error()});
        return events;
    }
    clock_.start(now);
    waiting_.reset();
    held_ = Held{*disc, peg};
    events.emplace_back(event::Lifted{*held_});
    return events;
}

Events Session::drop(Peg peg, Instant now) {
    if (!held_ || held_->peg == peg)
        return putBack();
    const Move move{held_->peg, peg};
    held_.reset();
    // Without a limit no win goes out of reach, and the distance is costly to work out.
    const bool wasWinnable = setup_.moveLimit() && view(now).winnable();
    const auto made = game_.play(move);
    if (!made)
        return {event::Refused{made.error()}};
    return withConsequences(event::Moved{*made}, wasWinnable, now);
}

Events Session::putBack() {
    const auto held = std::exchange(held_, std::nullopt);
    return held ? Events{event::PutBack{*held}} : Events{};
}

Events Session::undo() {
    const auto move = game_.undo();
    if (!move)
        return {event::NothingToUndo{}};
    help_.undo = true;
    if (undos_)
        ++*undos_;
    forgetAdvice();
    return {event::Undone{*move}};
}

Events Session::redo(Instant now) {
    const bool wasWinnable = view(now).winnable();
    const auto move = game_.redo();
    return move ? withConsequences(event::Redone{*move}, wasWinnable, now) : Events{event::NothingToRedo{}};
}

Events Session::restart() {
    game_ = Game(setup_.puzzle());
    held_.reset();
    clock_ = Stopwatch();
    help_ = {};
    undos_ = 0;
    forgetAdvice();
    return {event::Started{}};
}

Events Session::follow(Move move, Instant now) {
    held_.reset();
    const auto made = game_.play(move);
    if (!made)
        return {event::Refused{made.error()}};
    help_.watch = true;
    clock_.start(now);
    // A shortest solution never puts the win further out of reach.
    return withConsequences(event::Moved{*made, true}, false, now);
}

Events Session::askHint() {
    Events events = putBack();
    if (searching_) {
        waiting_ = intent::AskHint{};
        events.emplace_back(event::Thinking{});
    } else if (auto hint = hintFor(solver_, game_.position())) {
        // A chain of one link has nothing to add to the aim, and without a chain there is only the move.
        HintDepth depth = HintDepth::move;
        if (!hint_ && !hint->chain.empty())
            depth = HintDepth::aim;
        else if (hint_ && hint_->depth == HintDepth::aim && hint->chain.size() > 1)
            depth = HintDepth::chain;
        hint_ = ShownHint{std::move(*hint), depth};
        help_.hint = true;
        events.emplace_back(event::Hinted{*hint_});
    } else {
        events.emplace_back(event::BeyondRange{});
    }
    return events;
}

Events Session::askWatch() {
    Events events = putBack();
    if (searching_) {
        waiting_ = intent::AskWatch{};
        events.emplace_back(event::Thinking{});
    } else if (auto solution = solver_.solve(game_.position(), {.mostPositions = 0})) {
        help_.watch = true;
        forgetAdvice();
        events.emplace_back(event::WatchReady{std::make_shared<Solution>(std::move(*solution))});
    } else {
        events.emplace_back(event::BeyondRange{});
    }
    return events;
}

Events Session::setInSight(bool inSight, Instant now) {
    if (!inSight) {
        clock_.stop(now);
        waiting_.reset();
        return putBack();
    }
    if (clock_.begun() || !game_.history().empty())
        clock_.start(now);
    return {};
}

Events Session::finishSearch(const intent::SearchDone& done, Instant now) {
    searching_ = false;
    solver_ = done.solver.value_or(solver_);
    const auto waiting = std::exchange(waiting_, std::nullopt);
    return waiting ? handle(*waiting, now) : Events{};
}

void Session::forgetAdvice() {
    hint_.reset();
    waiting_.reset();
}

Events Session::withConsequences(const Event& move, bool wasWinnable, Instant now) {
    forgetAdvice();
    if (outcome() != Outcome::open) {
        clock_.stop(now);
        return {move, game_.solved() ? Event(event::Solved{}) : Event(event::OutOfMoves{})};
    }
    if (wasWinnable && !view(now).winnable())
        return {move, event::WinOutOfReach{}};
    if (const auto peg = game_.position().towerPeg(); peg && game_.position() != game_.puzzle().start())
        return {move, event::WrongPeg{*peg}};
    return {move};
}

} // namespace hanoi
