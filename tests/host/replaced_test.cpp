#include <random>

#include "keeping.hpp"

namespace hanoi {
namespace {

bool undoBringsBack(Host& host) {
    const Events events = host.send(intent::Undo{});
    const auto* started = events.empty() ? nullptr : std::get_if<event::Started>(&events.front());
    return started != nullptr && started->resumed && started->broughtBack;
}

SavedGame withoutClock(const Host& host) {
    SavedGame saved = host.session().save(now());
    saved.time = {};
    return saved;
}

TEST_F(Keeping, BringsBackAGameHoweverItWasReplaced) {
    const SavedGame game{gameOf("classic/3/AAAAAAAAAAAAAA/CCCCCCCCCCCCCC"),
                         {test::move("AC"), test::move("AB")},
                         1,
                         Duration(90'000),
                         {.watch = true, .undo = true},
                         4};
    const SavedGame finished{gameOf("classic/3/A/C"), {test::move("AC")}, 1};
    const std::vector<std::function<void(Host&)>> slips{
        [](Host& host) { host.start({}); },
        [](Host& host) { host.send(intent::Restart{}); },
        [&](Host& host) { EXPECT_TRUE(host.load(finished)); },
        [](Host& host) { EXPECT_TRUE(host.tryAgain(host.session().replay(), 0)); },
        [](Host& host) { host.takeOver(watchOf(host, 5000)); },
        [&](Host& host) {
            host.start({});
            host.start(hanoi::Setup::challenge(Level::one));
            EXPECT_TRUE(host.load(finished));
            host.send(intent::Restart{});
        }};
    for (const auto& slip : slips) {
        for (const bool stored : {false, true}) {
            Host host = stored ? open() : Host();
            ASSERT_TRUE(host.load(game));
            const SavedGame before = withoutClock(host);
            slip(host);
            EXPECT_EQ(host.view().replaced, (ReplacedGame{game.setup, 1}));
            EXPECT_TRUE(undoBringsBack(host));
            EXPECT_EQ(withoutClock(host), before);
            EXPECT_GE(host.view().time, game.time);
        }
        EXPECT_EQ(continued().redoable, 1);
    }
}

TEST_F(Keeping, BringsBackALimitedChainAfterLeaving) {
    {
        Host host = open();
        for (std::size_t discs = 2; discs <= limits::replacedGames + 2; ++discs) {
            host.start(hanoi::Setup::freePlay(Puzzle::standard(discs)).value());
            makeMoves(host, "AB");
        }
        host.start({});
    }
    EXPECT_EQ(sql("SELECT count(*) FROM games"), std::to_string(limits::replacedGames + 1));
    for (std::size_t discs = limits::replacedGames + 2; discs > 2; --discs) {
        Host host = open();
        host.resume();
        ASSERT_TRUE(undoBringsBack(host));
        EXPECT_EQ(host.view().puzzle().discs(), discs);
        EXPECT_FALSE(undoBringsBack(host));
    }
    EXPECT_EQ(continued().replaced, std::nullopt);
    // Each game that was left has a move to redo.
    EXPECT_EQ(sql("SELECT sum(state = 'open') FROM games"), std::to_string(limits::replacedGames));
}

TEST_F(Keeping, DropsAReplacedGameOnceItsSuccessorIsFinished) {
    ASSERT_TRUE(open().load({hanoi::Setup(), {test::move("AB")}, 1}));
    {
        Host host = open();
        host.start(gameOf("classic/3/AAAA/CCCC"));
        EXPECT_EQ(host.view().replaced, (ReplacedGame{hanoi::Setup(), 1}));
        makeMoves(host, "AC");
        host.start(gameOf("classic/3/A/C"));
    }
    {
        Host host = open();
        host.resume();
        makeMoves(host, "AC");
        EXPECT_FALSE(undoBringsBack(host));
    }
    EXPECT_EQ(sql("SELECT count(*) FROM games"), "2");
    EXPECT_EQ(continued().position, test::position("AAB"));
}

TEST_F(Keeping, StoresNothingForAnUntouchedChallenge) {
    for (const bool touched : {false, true}) {
        {
            Host host = open();
            host.start(gameOf("cyclic/3/AAAA/CCCC"));
            if (touched)
                makeMoves(host, "AB");
            host.start(hanoi::Setup::challenge(Level::one));
            host.send(intent::AskHint{});
        }
        open().start(hanoi::Setup::challenge(Level::two));
        EXPECT_EQ(sql("SELECT count(*) FROM games"), "1");
        EXPECT_EQ(continued().position, test::position(touched ? "AAAB" : "AAAA"));
    }
}

TEST_F(Keeping, StoresTheGameAsItStandsAfterAnyIntent) {
    std::mt19937 random(1883);
    Host host = open();
    host.start(gameOf("classic/3/AAAAAAAA/CCCCCCCC"));
    const std::vector<Intent> intents{intent::Pick{Peg::a}, intent::Pick{Peg::b}, intent::Pick{Peg::c},
                                      intent::Pick{Peg::a}, intent::Pick{Peg::b}, intent::Pick{Peg::c},
                                      intent::Undo{},       intent::Redo{}};
    const auto reader = openStore(shell.path("data/hanoi"), StorePurpose::look);
    for (int step = 1; step <= 200; ++step) {
        host.send(step % 70 == 0 ? intent::Restart{} : intents[random() % intents.size()]);
        SavedGame stored = reader->latest(Store::Finished::no).value().value().game;
        stored.time = {};
        ASSERT_EQ(stored, withoutClock(host)) << step;
    }
}

} // namespace
} // namespace hanoi
