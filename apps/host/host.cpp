#include "host/host.hpp"

#include <utility>

#include "native/search.hpp"
#include "storage/saved_file.hpp"

namespace hanoi {

Host::Host(std::optional<EventLog> log, std::unique_ptr<Store> store)
    : log_(std::move(log)),
      keeper_(std::make_unique<Keeper>(std::move(store), preciseCalendarTime, freshSeed)) {}

Host::~Host() {
    if (!keeper_)
        return;
    onSearchDone({});
    session_.handle(intent::Hide{}, now());
    keeper_->saveClock(session_, now());
    // The log still lacks its distances, or the record whether it is perfect.
    if (log_.waiting() || session_.game().solved())
        awaitSearch();
}

Events Host::start(Setup setup) {
    return begin(Session(std::move(setup)), false);
}

Events Host::resume() {
    leaveGame();
    auto stored = keeper_->resume();
    if (!stored)
        return start(Setup());
    const bool begun = !stored->game().history().empty();
    return show(std::move(*stored), {.resumed = begun});
}

Result<Events> Host::load(const SavedGame& saved) {
    HANOI_TRY(session, Session::restore(saved));
    return begin(std::move(session), true);
}

Result<Events> Host::openFile(const std::string& path) {
    HANOI_TRY(saved, readSavedGame(path));
    return load(saved);
}

Result<void> Host::saveFile(const std::string& path) const {
    return writeSavedGame(path, session_.save(now()));
}

Events Host::send(const Intent& intent) {
    if (std::holds_alternative<intent::Undo>(intent) && view().undoBringsBack()) {
        leaveGame();
        return show(keeper_->bringBack(), {.resumed = true, .broughtBack = true});
    }
    const bool restarts = std::holds_alternative<intent::Restart>(intent);
    if (restarts)
        keeper_->saveClock(session_, now());
    Events events = logged(session_.handle(intent, now()));
    if (restarts)
        keeper_->begin(session_, now());
    else if (std::holds_alternative<intent::Hide>(intent))
        keeper_->saveClock(session_, now());
    else
        keeper_->save(session_, now());
    return events;
}

Snapshot Host::view() const {
    Snapshot game = session_.view(now());
    game.replaced = keeper_->replaced();
    return game;
}

Events Host::takeOver(const Watch& watch) {
    if (watch.atEnd())
        return {};
    Count skipped = 0;
    Events events;
    if (watch.at() > limits::watchedMovesKept) {
        skipped = watch.at();
        const Puzzle rest = session_.game().puzzle().startingAt(watch.solution().positionAfter(skipped));
        const SavedGame saved{.setup = Setup::freePlay(rest).value(), .help = {.watch = true}};
        events = begin(Session::restore(saved).value(), false);
    }
    Walk walk(watch.solution(), skipped);
    for (auto left = (watch.at() - skipped).atMost(limits::watchedMovesKept); left > 0; --left) {
        Events next = logged(session_.handle(intent::Follow{walk.takeMove().move}, now()));
        if (next.empty()) // a challenge has run out of moves
            break;
        events = std::move(next);
    }
    keeper_->save(session_, now());
    return events;
}

Result<Events> Host::tryAgain(const Replay& replay, std::size_t moves) {
    HANOI_TRY(setup,
              replay.challenge ? Setup::challengeOrFreePlay(replay.puzzle) : Setup::freePlay(replay.puzzle));
    SavedGame saved{.setup = setup, .help = {.review = true}};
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

void Host::onSearchDone(std::function<void()> wake) {
    const std::scoped_lock lock(waker_->mutex);
    waker_->wake = std::move(wake);
    if (waker_->wake && search_ && search_->done())
        waker_->wake();
}

Events Host::collectSearch() {
    return search_ && search_->done() ? awaitSearch() : Events{};
}

Events Host::awaitSearch() {
    if (!search_)
        return {};
    auto solver = std::exchange(search_, nullptr)->take();
    Events events =
        session_.handle(intent::SearchDone{solver ? std::optional(*solver) : std::nullopt}, now());
    log_.flush(session_.solver());
    keeper_->save(session_, now());
    return logged(std::move(events));
}

std::vector<Problem> Host::takeNotices() {
    std::vector<Problem> notices = keeper_->takeNotices();
    if (auto failure = log_.takeFailure())
        notices.push_back(std::move(*failure));
    return notices;
}

void Host::leaveGame() {
    // A hint that waited for the search would count as help, and never be seen.
    session_.handle(intent::Hide{}, now());
    collectSearch();
    keeper_->saveClock(session_, now());
}

Events Host::begin(Session session, bool resumed) {
    leaveGame();
    keeper_->begin(session, now());
    return show(std::move(session), {.resumed = resumed});
}

Events Host::show(Session session, event::Started started) {
    if (session.game().puzzle() != session_.game().puzzle()) {
        search_.reset();
        log_.flush(session_.solver());
    } else if (session_.solver().knowsEveryDistance()) {
        session.handle(intent::SearchDone{session_.solver()}, now());
    }
    session_ = std::move(session);
    if (session_.wantsSearch() && !search_)
        search();
    session_.handle(intent::Show{}, now());
    return logged({started});
}

void Host::search() {
    search_ = std::make_unique<Background<Result<Solver>>>(
        [solver = session_.solver()](std::stop_token stop) {
            return native::tabled(solver, std::move(stop));
        },
        [waker = waker_] {
            const std::scoped_lock lock(waker->mutex);
            if (waker->wake)
                waker->wake();
        });
}

Events Host::logged(Events events) {
    log_.add(events, session_, now());
    if (!search_)
        log_.flush(session_.solver());
    return events;
}

} // namespace hanoi
