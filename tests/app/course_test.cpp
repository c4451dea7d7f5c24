#include "using_app.hpp"

namespace hanoi::app {
namespace {

class TheCourse : public UsingApp {
public:
    [[nodiscard]] lesson::Course course() const { return page<LessonView>().course; }
    [[nodiscard]] bool firstIsDone() const { return course().finished(lesson::stepAt({})); }

    /// The steps that a turn comes to, until it comes to no other.
    [[nodiscard]] lesson::Route visited(Turn turn) const {
        lesson::Route places;
        for (int presses = 0; presses < 200; ++presses) {
            const lesson::Course now = course();
            if (const lesson::Place place{now.chapterIndex(), now.stepIndex()};
                places.empty() || places.back() != place)
                places.push_back(place);
            app->send(turn);
        }
        return places;
    }
};

TEST_F(TheCourse, EveryTurnKeepsToTheLecture) {
    for (const Turn turn : {Turn::next, Turn::present}) {
        relaunch({.lecture = true});
        EXPECT_EQ(visited(turn), lesson::lecture());
        EXPECT_TRUE(course().atEnd());
    }
    EXPECT_THAT(visited(Turn::back),
                testing::ElementsAreArray(lesson::lecture().rbegin(), lesson::lecture().rend()));
}

TEST_F(TheCourse, ALinkOrADotStaysInTheLectureAndAChapterLeavesIt) {
    send(FollowLink{"learn/lecture"}, Turn::next);
    const std::string link = app->link();
    EXPECT_EQ(link, "learn/lecture/" + lesson::stepAt(lesson::lecture().at(1)).id);
    relaunch();
    send(FollowLink{link});
    EXPECT_THAT(page<LessonView>().chapter, HasSubstr("Lecture: 2 of"));
    send(page<LessonView>().steps.back().command);
    EXPECT_TRUE(page<LessonView>().chapters.back().chosen);
    send(page<LessonView>().chapters.front().command);
    EXPECT_FALSE(course().inLecture());
    send(FollowLink{"learn/lecture/patterns"});
    EXPECT_EQ(app->link(), "learn/patterns/binary");
}

TEST_F(TheCourse, AResetSticksThoughAnotherLessonIsOpen) {
    send(Page::learn, test::move("AC"), Turn::next);
    App other(system.ports(), Controls::typed);
    other.launch({.activity = Launch::Activity::learn});
    send(page<LessonView>().resets.front().command);
    EXPECT_TRUE(course().atStart());
    other.send(Turn::next);
    other.send(Turn::next);
    send(Turn::next);
    EXPECT_FALSE(firstIsDone());
    relaunch({.activity = Launch::Activity::learn});
    EXPECT_FALSE(firstIsDone());
}

TEST_F(TheCourse, AResetCanBeTakenBack) {
    send(Page::learn, test::move("AC"), Turn::next, ResetLesson{}, ResetLesson{});
    send(page<LessonView>().resets.at(1).command);
    relaunch({.activity = Launch::Activity::learn});
    EXPECT_TRUE(firstIsDone());
    EXPECT_EQ(course().stepIndex(), 1U);
}

} // namespace
} // namespace hanoi::app
