#include "fullscreen/full_screen.hpp"

#include "fullscreen/errands.hpp"
#include "fullscreen/game_loop.hpp"
#include "lines/choosing.hpp"

namespace hanoi::fullscreen {

namespace {

/// Nothing if there is to be no game.
Handback begin(const Launch& launch, Host& host, Errands errands) {
    if (launch.activity == Launch::Activity::learn) {
        errands.learn(launch.chapter);
        return std::nullopt;
    }
    if (launch.replay) {
        const Events events =
            errands.review(*launch.replay, Solver(launch.replay->puzzle), launch.notes).events;
        return events.empty() ? Handback() : events;
    }
    if (launch.activity != Launch::Activity::challenge)
        return openFirstGame(launch, host);
    if (!launch.nameGiven && !errands.askName())
        return std::nullopt;
    const auto setup = launch.setup ? launch.setup : errands.chooseLevel();
    return setup ? host.start(*setup) : Handback();
}

} // namespace

void run(const Launch& launch, Host& host, Screen& screen, const Style& style) {
    if (const Handback events = begin(launch, host, {screen, host, style}))
        GameLoop(screen, host, style).run(*events);
}

} // namespace hanoi::fullscreen
