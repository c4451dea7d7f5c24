#include "fullscreen/game_loop.hpp"

#include <algorithm>
#include <utility>

#include "notation/typed.hpp"
#include "play/actions.hpp"
#include "words/coach.hpp"
#include "words/controls.hpp"
#include "words/review.hpp"
#include "words/watch.hpp"

namespace hanoi::fullscreen {

using namespace std::chrono_literals;

GameLoop::GameLoop(Screen& screen, Host& host, const Style& style)
    : screen_(screen), host_(host), style_(style), errands_(screen, host, style),
      reducedMotion_(host.reducedMotion()) {}

void GameLoop::run(const Events& beginning) {
    host_.onSearchDone([this] { screen_.wake(); });
    screen_.onSuspend = [this](bool suspended) { setInSight(!suspended && !away_); };
    tell(beginning);
    while (!screen_.left()) {
        const Input input = screen_.present(draw(), untilNextPicture());
        // Before any change, which would else be taken to be as old as the last picture.
        const Instant last = std::exchange(drawn_, now());
        animation_.advance(drawn_ - last);
        if (input.kind == Input::Kind::key)
            press(input.key);
        else if (input.kind != Input::Kind::nothing)
            point(input);
        if (watch_ && watch_->playing() && now() >= nextStep_) {
            watch_->step();
            nextStep_ = std::max(nextStep_ + watch_->pace(), now() + watch_->pace() / 2);
        }
        tell(host_.collectSearch());
    }
    screen_.onSuspend = {};
    host_.onSearchDone({});
}

Canvas GameLoop::draw() const {
    const Snapshot game = host_.view();
    Table table{.game = game,
                .board = {.puzzle = game.puzzle(),
                          .spots = animation_.motion().spots(),
                          .confetti = animation_.confetti()},
                .watch = watch_ ? &*watch_ : nullptr,
                .message = watch_ ? words::describe(*watch_) : message_};
    if (!watch_ && !game.over())
        table.board.aim = aim_;
    if (game.hint)
        table.board.marks = scene::marksOf(*game.hint);
    table.message = words::hintInHand(game).value_or(table.message);
    return drawTable(screen_.display(), table, style_);
}

std::optional<Duration> GameLoop::untilNextPicture() const {
    if (animation_.running())
        return 16ms;
    if (watch_)
        return watch_->playing() ? std::optional(nextStep_ - now()) : std::nullopt;
    const Snapshot game = host_.view();
    return game.clockRunning ? std::optional(1s - game.time % 1s) : std::nullopt;
}

void GameLoop::animate(const Events& events) {
    const Snapshot game = host_.view();
    std::optional<scene::Hand> hand;
    if (game.held) {
        hand = {game.held->disc,
                scene::spotOn(aim_.value_or(game.held->peg), scene::clearHeight(game.position.discs()))};
        hand->spot.across = dragged_.value_or(hand->spot.across);
    } else {
        dragged_.reset();
    }
    animation_.follow(watch_ ? watch_->position() : game.position, hand, events);
    if (reducedMotion_)
        animation_.finish();
}

void GameLoop::press(Key key) {
    dragged_.reset();
    if (shortcutOf(key) == shortcut::menu)
        away([&] { key = errands_.chooseFromMenu(); });
    if (watch_ && steerWatch(key))
        return;
    const char typed = shortcutOf(key);
    const auto action = typed == 0 ? std::nullopt : actionNamed(std::string{typed});
    if (action == Action::quit) {
        screen_.leave();
    } else if (Errands::knows(typed)) {
        Report report;
        away([&] { report = errands_.run(typed); });
        tell(report.events);
        message_ = report.message.value_or(message_);
    } else if (action) {
        send(intentOf(*action).value());
    } else if (const auto peg = pegOfKey(typed); peg && indexOf(*peg) < limits::playablePegs) {
        aim_.reset();
        pick(*peg);
    } else if (!watch_) {
        steerGame(key);
    }
}

/// Whether the key is one of Watch's.
bool GameLoop::steerWatch(Key key) {
    const char typed = shortcutOf(key);
    const bool wasPlaying = watch_->playing();
    if (key == Key::escape || typed == bindingOf(Action::watch).key) {
        closeWatch();
    } else if (key == Key::enter) {
        takeOver();
    } else if (key == Key::space) {
        wasPlaying ? watch_->pause() : watch_->play();
        nextStep_ = now();
    } else if (typed == shortcut::more || typed == shortcut::less || key == Key::up || key == Key::down) {
        watch_->changeSpeed(typed == shortcut::more || key == Key::up ? 1 : -1);
    } else if (typed == shortcut::goTo) {
        away([&] { watch_->seek(errands_.askMove(*watch_).value_or(watch_->at())); });
    } else if (key == Key::left || key == Key::right) {
        watch_->pause();
        key == Key::left ? watch_->stepBack() : watch_->step();
    } else if (key == Key::home || key == Key::end) {
        watch_->pause();
        watch_->seek(key == Key::home ? Count() : watch_->length());
    } else {
        return false;
    }
    return true;
}

void GameLoop::steerGame(Key key) {
    const Snapshot game = host_.view();
    const char typed = shortcutOf(key);
    const bool goesOn = key == Key::enter && game.outcome == Outcome::won;
    // A slip of the finger must not end a game that is under way.
    if ((game.over() || game.moves == 0) && (goesOn || typed == shortcut::more || typed == shortcut::less)) {
        if (const auto other = typed == shortcut::less ? game.setup.smaller() : game.setup.larger())
            tell(host_.start(*other));
        return;
    }
    const std::size_t pegs = game.puzzle().rules().pegCount();
    const Peg aimed = aim_.value_or(game.held ? game.held->peg : Peg::a);
    if (key == Key::left || key == Key::right) {
        aim_ = pegAt((indexOf(aimed) + (key == Key::right ? 1 : pegs - 1)) % pegs);
    } else if (key == Key::space || key == Key::enter || key == (game.held ? Key::down : Key::up)) {
        aim_ = aimed;
        pick(aimed);
    } else if (key == Key::escape) {
        send(intent::Cancel{});
    }
}

void GameLoop::point(const Input& input) {
    const bool pressed = input.kind == Input::Kind::press;
    if (const Area track = trackOn(screen_.display()); watch_ && track.contains(input.place)) {
        watch_->pause();
        watch_->seek(watch_->length() * static_cast<std::uint64_t>(input.place.x - track.x) /
                     static_cast<std::uint64_t>(track.width - 1));
        return;
    }
    const auto shape = shapeOn(screen_.display(), host_.view().puzzle(), style_);
    if (!shape || (!pressed && !dragged_) || input.place.y == 0)
        return;
    aim_ = shape->pegAt(input.place.x);
    if (input.kind == Input::Kind::drag) {
        dragged_ = shape->across(input.place.x);
        return;
    }
    dragged_.reset();
    const auto held = host_.view().held;
    if (!aim_) {
        if (held)
            send(intent::Cancel{});
    } else if (pressed) {
        const Peg peg = *aim_;
        pick(peg);
        if (host_.view().held)
            dragged_ = scene::spotOn(peg, 0).across;
    } else if (held && held->peg != *aim_) { // let go over its own peg, it was a click
        pick(*aim_);
    }
}

void GameLoop::pick(Peg peg) {
    send(intent::Pick{peg});
}

void GameLoop::send(const Intent& intent) {
    const bool playable =
        !watch_ || std::holds_alternative<intent::Restart>(intent) || (takesOver(intent) && takeOver());
    if (playable)
        tell(host_.send(intent));
}

void GameLoop::closeWatch() {
    watch_.reset();
    message_ = words::watchClosed();
}

/// False on the solved board, where it only closes Watch.
bool GameLoop::takeOver() {
    if (watch_->atEnd()) {
        closeWatch();
        return false;
    }
    const Events events = host_.takeOver(*std::exchange(watch_, std::nullopt));
    message_ = words::yourTurn();
    tell(events);
    return true;
}

void GameLoop::tell(const Events& events) {
    for (const Event& event : events) {
        if (std::holds_alternative<event::Started>(event)) {
            watch_.reset();
            aim_.reset();
        }
        if (const auto* ready = std::get_if<event::WatchReady>(&event)) {
            watch_.emplace(ready->solution);
            nextStep_ = now() + watch_->pace();
        }
    }
    if (!events.empty()) {
        // The last search may be what shows a win to be perfect.
        if (std::holds_alternative<event::Solved>(events.back()))
            host_.awaitSearch();
        message_ = words::guide(events.back(), host_.view(), host_.name(), words::Controls::keys);
    }
    for (const Problem& notice : host_.takeNotices())
        message_ = words::warning(notice);
    animate(events);
}

void GameLoop::setInSight(bool inSight) {
    if (watch_)
        watch_->pause();
    if (host_.session().wantsSearch()) // a hint that was promised no longer comes
        message_ = {};
    tell(host_.send(inSight ? Intent(intent::Show{}) : intent::Hide{}));
}

/// The clock stops while the board is out of sight.
void GameLoop::away(const std::function<void()>& errand) {
    away_ = true;
    setInSight(false);
    errand();
    away_ = false;
    host_.send(intent::Show{});
}

} // namespace hanoi::fullscreen
