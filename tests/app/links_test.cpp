#include "using_app.hpp"

namespace hanoi::app {
namespace {

using Links = UsingApp;

TEST_F(Links, EachLeadsToWhereItWasMade) {
    for (const std::string link : {"play/cyclic/3/AAB/CCC", "play/classic/3/AA/CC/no-help", "challenge/2",
                                   "challenge/1/no-help", "learn/secret/three-steps", "records",
                                   "review/classic/3/AA/CC/ABACBC", "review/classic/3/AA/CC/ACAC"}) {
        send(FollowLink{link});
        EXPECT_EQ(app->link(), link);
    }
    send(Open{.text = "https://example.org/hanoi.html#learn/3\n"});
    EXPECT_EQ(page<LessonView>().course.chapter().id, "secret");
}

TEST_F(Links, AFinishedGameIsSharedAsItsReview) {
    send(FollowLink{"play/2"});
    move("AB AC BC");
    EXPECT_EQ(app->link(true), "review/classic/3/AA/CC/ABACBC");
}

TEST_F(Links, GoingBackAndForthLosesNoneOfTheGames) {
    for (const char* link : {"play/4", "play/5", "challenge/1", "play/6"}) {
        send(FollowLink{link});
        move(play().game.setup.level() ? "BA" : "AB");
    }
    for (const char* link : {"play/5", "play/5", "play/4", "play/6", "challenge/1", "play/5", "play/4"}) {
        app.reset();
        app = std::make_unique<App>(system.ports(), Controls::pointer);
        send(FollowLink{link});
        EXPECT_EQ(play().game.moves, 1U) << link;
    }
    EXPECT_EQ(system.memory.games.size(), 4U);
}

TEST_F(Links, ADamagedOneIsExplainedOverTheGame) {
    move("AC");
    const std::vector<std::pair<std::string, std::string>> causes{
        {"chess", "'chess'"},
        {"play/classic/3/AX/CC", "X"},
        {"challenge/4", "level"},
        {"learn/secret/none", "'none'"},
        {"review", "code"},
        {"review/classic/3/AA/CC/ABA", "Move 2"},
        {std::string(limits::linkBytes + 1, 'x'), "too long"}};
    for (const auto& [link, cause] : causes) {
        send(FollowLink{link});
        EXPECT_THAT(said(), HasSubstr(cause));
        EXPECT_EQ(position(), "AAC");
    }
}

} // namespace
} // namespace hanoi::app
