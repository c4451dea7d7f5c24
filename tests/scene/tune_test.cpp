#include <gmock/gmock.h>

#include "../app/using_app.hpp"
#include "scene/board/controller.hpp"
#include "scene/board/views.hpp"

namespace hanoi::scene {
namespace {

using namespace std::chrono_literals;

/// A board that follows the application, frame by frame.
class Listening : public app::UsingApp {
protected:
    void SetUp() override { show({}); }

    void tell(const app::Command& command) { show(reply(command)); }

    void show(const app::Reply& answer) {
        board.show(boardOf(play()), true, answer.events);
        listen();
    }

    void wait(Duration time) {
        for (; time > 0ms; time -= 16ms) {
            system.clock.pass(16ms);
            now += 16ms;
            board.advance(16ms);
            show(app->advance());
        }
    }

    void playSlowly(std::string_view moves) {
        for (const std::string_view letters : text::split(moves, ' ')) {
            tell(test::move(letters));
            wait(500ms);
        }
    }

    void watch(std::string_view code, int faster) {
        tell(app::Start{app::gameOf(code)});
        tell(Action::watch);
        while (faster-- > 0)
            tell(app::Steer::faster);
    }

    void listen() {
        for (const sound::Sound each : board.takeSounds(now))
            heard += std::string_view("123456789abcdefKW").at(static_cast<std::size_t>(each));
    }

    BoardController board;
    Seconds now{};
    std::string heard; ///< a disc's number, K for a knock and W for a win
};

TEST_F(Listening, APerfectGamePlaysTheRecursionAndAFlourish) {
    for (const bool reduced : {false, true}) {
        board.setReducedMotion(reduced);
        tell(Action::restart);
        playSlowly("AC AB CB AC BA BC AC");
        EXPECT_EQ(std::exchange(heard, ""), "1213121W");
    }
}

TEST_F(Listening, TheNoteAndTheFlourishWaitForTheDiscToLand) {
    tell(app::Start{app::gameOf("classic/3/A/C")});
    tell(test::move("AC"));
    for (; board.animation().motion().moving(); wait(16ms))
        ASSERT_EQ(heard, "");
    EXPECT_EQ(heard, "1W");
}

TEST_F(Listening, ARefusalKnocksAndADiscThatIsPutBackOrJumpsIsSilent) {
    playSlowly("AC AC BA");
    EXPECT_EQ(heard, "1KK");
    for (int picks = 0; picks < 2; ++picks) {
        tell(DiscIntent(intent::Pick{Peg::a}));
        wait(500ms);
    }
    tell(test::move("AB"));
    tell(Action::restart);
    wait(1s);
    EXPECT_EQ(heard, "1KK");
}

TEST_F(Listening, WatchPlaysEveryDiscAtFourMovesASecond) {
    watch("classic/3/AAAA/CCCC", 1);
    wait(6s);
    EXPECT_EQ(heard, "121312141213121");
}

TEST_F(Listening, TheFastestWatchPlaysTheTuneOfTheLargerDiscs) {
    watch("classic/3/AAAAAAA/CCCCCCC", 3);
    wait(6s);
    EXPECT_THAT(heard, testing::HasSubstr("435343634353437343534363435343"));
    EXPECT_LT(heard.size(), 40U);
}

} // namespace
} // namespace hanoi::scene
