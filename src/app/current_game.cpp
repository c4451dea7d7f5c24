#include "app/current_game.hpp"

namespace hanoi::app {

Events CurrentGame::start(Setup setup) {
    return begin(Session(std::move(setup)), false);
}

Events CurrentGame::resume() {
    leave();
    auto stored = autosave_.resume();
    if (!stored)
        return start(Setup());
    const bool played = !stored->game().history().empty();
    return show(std::move(*stored), {.resumed = played});
}

Events CurrentGame::recallOrStart(const Setup& setup) {
    leave();
    if (auto stored = begun_ ? std::nullopt : autosave_.resume()) {
        const bool played = !stored->game().history().empty();
        if (stored->setup() == setup)
            return show(std::move(*stored), {.resumed = played});
        session_ = std::move(*stored); // unseen, to be replaced
    }
    auto recalled = autosave_.recall(setup);
    return recalled ? show(std::move(*recalled), {.resumed = true}) : start(setup);
}

Result<Events> CurrentGame::load(const SavedGame& saved) {
    HANOI_TRY(session, Session::restore(saved));
    return begin(std::move(session), true);
}

Events CurrentGame::takeOver(const Watch& watch) {
    Count skipped = 0;
    Events events;
    if (watch.at() > limits::watchedMovesKept) {
        skipped = watch.at();
        const Puzzle rest = session_.game().puzzle().startingAt(watch.position());
        events = begin(*Session::restore({.setup = *Setup::freePlay(rest), .help = {.watch = true}}), false);
    }
    Walk walk(watch.solution(), skipped);
    for (auto left = (watch.at() - skipped).atMost(limits::watchedMovesKept); left > 0; --left) {
        Events next = logged(session_.handle(intent::Follow{walk.takeMove().move}, clock_.now()));
        if (next.empty()) // a challenge has run out of moves
            break;
        events = std::move(next);
    }
    autosave_.save(session_, clock_.now());
    return events;
}

Result<Events> CurrentGame::tryAgain(const Replay& replay, std::size_t moves) {
    HANOI_TRY(setup,
              replay.challenge ? Setup::challengeOrFreePlay(replay.puzzle) : Setup::freePlay(replay.puzzle));
    const Setup& own = session_.setup();
    SavedGame saved{.setup = setup.withHelp(own.offersHelp() || own.puzzle() != replay.puzzle),
                    .help = {.review = true}};
    // It stops short of a move that would end the game.
    Game game(replay.puzzle);
    for (const DiscMove& made : std::span(replay.moves).first(std::min(moves, replay.moves.size()))) {
        if (!game.play(made.move) || game.solved() || game.moves() == setup.moveLimit())
            break;
        saved.history.push_back(made.move);
    }
    saved.moves = saved.history.size();
    HANOI_TRY(session, Session::restore(saved));
    return begin(std::move(session), false);
}

Events CurrentGame::send(const Intent& intent) {
    if (std::holds_alternative<intent::Undo>(intent) && snapshot().undoBringsBack()) {
        leave();
        return show(autosave_.bringBack(), {.resumed = true, .broughtBack = true});
    }
    if (std::holds_alternative<intent::Restart>(intent))
        return begin(Session(snapshot().setup), false);
    Events events = logged(session_.handle(intent, clock_.now()));
    autosave_.save(session_, clock_.now());
    return events;
}

Events CurrentGame::setInSight(bool inSight) {
    // A command from a menu that is still open may have started the clock.
    if (std::exchange(inSight_, inSight) == inSight && (inSight || !snapshot().clockRunning))
        return {};
    Events events = logged(session_.handle(inSight ? Intent(intent::Show{}) : intent::Hide{}, clock_.now()));
    if (!inSight)
        autosave_.saveClock(session_, clock_.now());
    return events;
}

Events CurrentGame::collectSearch(bool wait) {
    const auto result = searching_ ? jobs_.take(JobKind::table, wait) : std::nullopt;
    if (!result)
        return {};
    searching_ = false;
    const auto& solver = std::get<Result<Solver>>(*result);
    Events events =
        session_.handle(intent::SearchDone{solver ? std::optional(*solver) : std::nullopt}, clock_.now());
    log_.flush(session_.solver());
    autosave_.save(session_, clock_.now());
    return logged(std::move(events));
}

void CurrentGame::finish() {
    leave();
    collectSearch(log_.waiting() || session_.game().solved());
}

Snapshot CurrentGame::snapshot() const {
    Snapshot game = session_.view(clock_.now());
    game.replaced = autosave_.replaced();
    return game;
}

void CurrentGame::leave() {
    // A hint that waited for the search would count as help, and never be seen.
    session_.handle(intent::Hide{}, clock_.now());
    collectSearch(false);
    autosave_.saveClock(session_, clock_.now());
}

Events CurrentGame::begin(Session session, bool resumed) {
    leave();
    autosave_.begin(session, clock_.now());
    return show(std::move(session), {.resumed = resumed});
}

Events CurrentGame::show(Session session, event::Started started) {
    if (withholdsHelp_) {
        session.withholdHelp();
        autosave_.withholdHelp();
    }
    if (session.game().puzzle() != session_.game().puzzle()) {
        jobs_.cancel(JobKind::table);
        searching_ = false;
        log_.flush(session_.solver());
    } else if (session_.solver().knowsEveryDistance()) {
        session.handle(intent::SearchDone{session_.solver()}, clock_.now());
    }
    session_ = std::move(session);
    begun_ = true;
    if (session_.wantsSearch() && !std::exchange(searching_, true))
        jobs_.start(TableJob{session_.game().puzzle()});
    if (inSight_)
        session_.handle(intent::Show{}, clock_.now());
    return logged({started});
}

Events CurrentGame::logged(Events events) {
    log_.add(events, session_, clock_.now());
    if (!searching_)
        log_.flush(session_.solver());
    return events;
}

} // namespace hanoi::app
