#include "app/film.hpp"

#include "words/watch.hpp"

namespace hanoi::app {

void Film::steer(Steer steer, Instant now) {
    switch (steer) {
    case Steer::forward: seek(watch_.at() + 1); break;
    case Steer::back: seek(watch_.at() == 0 ? Count() : watch_.at() - 1); break;
    case Steer::toStart: seek(0); break;
    case Steer::toEnd: seek(watch_.length()); break;
    case Steer::play: watch_.play(); break;
    case Steer::pause: watch_.pause(); break;
    case Steer::faster: watch_.changeSpeed(1); break;
    case Steer::slower: watch_.changeSpeed(-1); break;
    case Steer::nextSpeed: watch_.nextSpeed(); break;
    case Steer::nextSlip: return;
    }
    nextStep_ = now + watch_.pace();
}

void Film::seek(const Count& moves) {
    watch_.pause();
    watch_.seek(moves);
}

bool Film::advance(Instant now) {
    if (!watch_.playing() || now < nextStep_)
        return false;
    watch_.step();
    // A late step is made up for, but never by a rush.
    nextStep_ = std::max(nextStep_ + watch_.pace(), now + watch_.pace() / 2);
    return true;
}

std::optional<Instant> Film::nextWake() const {
    return watch_.playing() ? std::optional(nextStep_) : std::nullopt;
}

FilmView Film::view() const {
    namespace caption = words::caption;
    return {.watch = watch_,
            .back = {Steer::back, caption::stepBack, watch_.at() > 0},
            .play = watch_.playing() ? Button{Steer::pause, caption::pause}
                                     : Button{Steer::play, caption::playFilm},
            .forward = {Steer::forward, caption::step, !watch_.atEnd()},
            .speed = {Steer::nextSpeed, words::speed(watch_.speed()), true, caption::speed}};
}

} // namespace hanoi::app
