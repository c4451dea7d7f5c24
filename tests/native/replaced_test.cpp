#include <random>

#include "keeping.hpp"

namespace hanoi {
namespace {

bool undoBringsBack(Player& player) {
    const Events events = player.game.send(intent::Undo{});
    const auto* started = events.empty() ? nullptr : std::get_if<event::Started>(&events.front());
    return started != nullptr && started->resumed && started->broughtBack;
}

SavedGame withoutClock(const Player& player) {
    SavedGame saved = player.saved();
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
    const std::vector<std::function<void(Player&)>> slips{
        [](Player& player) { player.game.start({}); },
        [](Player& player) { player.game.send(intent::Restart{}); },
        [&](Player& player) { EXPECT_TRUE(player.game.load(finished)); },
        [](Player& player) { EXPECT_TRUE(player.game.tryAgain(player.game.session().replay(), 0)); },
        [](Player& player) { player.game.takeOver(watchOf(player, 5000)); },
        [&](Player& player) {
            player.game.start({});
            player.game.start(hanoi::Setup::challenge(Level::one));
            EXPECT_TRUE(player.game.load(finished));
            player.game.send(intent::Restart{});
        }};
    for (const auto& slip : slips) {
        for (const bool stored : {false, true}) {
            Player player = stored ? open() : Player();
            ASSERT_TRUE(player.game.load(game));
            const SavedGame before = withoutClock(player);
            slip(player);
            EXPECT_EQ(player.game.snapshot().replaced, (ReplacedGame{game.setup, 1}));
            EXPECT_TRUE(undoBringsBack(player));
            EXPECT_EQ(withoutClock(player), before);
            EXPECT_GE(player.game.snapshot().time, game.time);
        }
        EXPECT_EQ(continued().redoable, 1);
    }
}

TEST_F(Keeping, BringsBackALimitedChainAfterLeaving) {
    {
        Player player = open();
        for (std::size_t discs = 2; discs <= limits::replacedGames + 2; ++discs) {
            player.game.start(hanoi::Setup::freePlay(Puzzle::standard(discs)).value());
            makeMoves(player, "AB");
        }
        player.game.start({});
    }
    EXPECT_EQ(sql("SELECT count(*) FROM games"), std::to_string(limits::replacedGames + 1));
    for (std::size_t discs = limits::replacedGames + 2; discs > 2; --discs) {
        Player player = open();
        player.game.resume();
        ASSERT_TRUE(undoBringsBack(player));
        EXPECT_EQ(player.game.snapshot().puzzle().discs(), discs);
        EXPECT_FALSE(undoBringsBack(player));
    }
    EXPECT_EQ(continued().replaced, std::nullopt);
    // Each game that was left has a move to redo.
    EXPECT_EQ(sql("SELECT sum(state = 'open') FROM games"), std::to_string(limits::replacedGames));
}

TEST_F(Keeping, DropsAReplacedGameOnceItsSuccessorIsFinished) {
    ASSERT_TRUE(open().game.load({hanoi::Setup(), {test::move("AB")}, 1}));
    {
        Player player = open();
        player.game.start(gameOf("classic/3/AAAA/CCCC"));
        EXPECT_EQ(player.game.snapshot().replaced, (ReplacedGame{hanoi::Setup(), 1}));
        makeMoves(player, "AC");
        player.game.start(gameOf("classic/3/A/C"));
    }
    {
        Player player = open();
        player.game.resume();
        makeMoves(player, "AC");
        EXPECT_FALSE(undoBringsBack(player));
    }
    EXPECT_EQ(sql("SELECT count(*) FROM games"), "2");
    EXPECT_EQ(continued().position, test::position("AAB"));
}

TEST_F(Keeping, StoresNothingForAnUntouchedChallenge) {
    for (const bool touched : {false, true}) {
        {
            Player player = open();
            player.game.start(gameOf("cyclic/3/AAAA/CCCC"));
            if (touched)
                makeMoves(player, "AB");
            player.game.start(hanoi::Setup::challenge(Level::one));
            player.game.send(intent::AskHint{});
        }
        open().game.start(hanoi::Setup::challenge(Level::two));
        EXPECT_EQ(sql("SELECT count(*) FROM games"), "1");
        EXPECT_EQ(continued().position, test::position(touched ? "AAAB" : "AAAA"));
    }
}

TEST_F(Keeping, StoresTheGameAsItStandsAfterAnyIntent) {
    std::mt19937 random(1883);
    Player player = open();
    player.game.start(gameOf("classic/3/AAAAAAAA/CCCCCCCC"));
    const std::vector<Intent> intents{intent::Pick{Peg::a}, intent::Pick{Peg::b}, intent::Pick{Peg::c},
                                      intent::Pick{Peg::a}, intent::Pick{Peg::b}, intent::Pick{Peg::c},
                                      intent::Undo{},       intent::Redo{}};
    const auto reader = openStore(shell.path("data/hanoi"), StorePurpose::look);
    for (int step = 1; step <= 200; ++step) {
        player.game.send(step % 70 == 0 ? intent::Restart{} : intents[random() % intents.size()]);
        SavedGame stored = reader->latest(Store::Finished::no).value().value().game;
        stored.time = {};
        ASSERT_EQ(stored, withoutClock(player)) << step;
    }
}

} // namespace
} // namespace hanoi
