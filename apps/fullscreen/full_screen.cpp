#include "fullscreen/full_screen.hpp"

#include "fullscreen/game_loop.hpp"
#include "fullscreen/menus.hpp"

namespace hanoi::fullscreen {

namespace {

/// Empty if there is to be no game.
Events beginGame(const app::Launch& launch, app::App& app, Screen& screen, Pages pages) {
    using Activity = app::Launch::Activity;
    if (launch.activity == Activity::learn) {
        pages.learn(app.launch(launch));
        return {};
    }
    if (launch.activity == Activity::review)
        return pages.review(app.launch(launch));
    app::Launch chosen = launch;
    if (launch.activity == Activity::challenge) {
        if (!launch.name && !pages.askName())
            return {};
        if (!launch.opened)
            chosen.opened = chooseLevel(screen);
        if (!chosen.opened)
            return {};
    }
    return app.launch(chosen).events;
}

} // namespace

void run(const app::Launch& launch, app::App& app, Screen& screen, const Style& style) {
    if (launch.activity == app::Launch::Activity::journey)
        GameLoop(screen, app, style).run(app.launch(launch).events);
    else if (Events beginning = beginGame(launch, app, screen, {screen, app, style}); !beginning.empty())
        GameLoop(screen, app, style).run(std::move(beginning));
}

} // namespace hanoi::fullscreen
