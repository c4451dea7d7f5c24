#pragma once

#include <gmock/gmock.h>

#include "app/app.hpp"
#include "core/text.hpp"
#include "notation/positions.hpp"
#include "support/fake_ports.hpp"
#include "support/values.hpp"

namespace hanoi::app {

using namespace std::chrono_literals;
using testing::HasSubstr;

inline hanoi::Setup gameOf(std::string_view code) {
    return hanoi::Setup::freePlay(test::puzzle(code)).value();
}

/// The application alone, with a clock, jobs and a store that are fakes.
class UsingApp : public testing::Test {
public:
    UsingApp() { relaunch(); }

    /// Leaves, and starts the program again.
    Reply relaunch(const Launch& launch = {}) {
        app.reset();
        app = std::make_unique<App>(system.ports(), Controls::pointer);
        return app->launch(launch);
    }

    [[nodiscard]] Reply reply(const Command& command) const { return app->send(command); }

    template <class... Commands>
    void send(const Commands&... commands) const {
        (app->send(commands), ...);
        app->advance();
    }

    void move(std::string_view moves) const {
        for (const std::string_view letters : text::split(moves, ' '))
            send(test::move(letters));
    }

    template <class Page>
    [[nodiscard]] Page page() const {
        return std::get<Page>(app->view().page);
    }

    [[nodiscard]] PlayView play() const { return page<PlayView>(); }
    [[nodiscard]] std::string position() const { return toText(play().position); }
    [[nodiscard]] std::string said() const { return play().message.whole(); }

    test::FakeSystem system;
    std::unique_ptr<App> app;
};

} // namespace hanoi::app
