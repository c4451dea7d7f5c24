#include "support/pseudo_language.hpp"
#include "using_app.hpp"

namespace hanoi::app {
namespace {

class ChangingLanguage : public UsingApp {
protected:
    void TearDown() override { words::useLanguage(words::languages().front()); }

    void change() const {
        const words::Language* pseudo = nullptr;
        {
            const test::PseudoLanguage inUse;
            pseudo = &words::language();
        }
        send(ChooseLanguage{pseudo});
    }

    static void expectTranslated(const std::string& shown) {
        EXPECT_NE(shown, "");
        EXPECT_THAT(test::untranslated(shown), testing::IsEmpty());
    }

    void openStep(const std::string& id) const { send(FollowLink{"learn/" + id}); }
};

TEST_F(ChangingLanguage, KeepsTheGameRewordsItsMessageAndIsRemembered) {
    move("AC AC");
    change();
    EXPECT_EQ(position(), "AAC");
    expectTranslated(said());
    relaunch();
    EXPECT_EQ(app->view().settings.values.language, "qps");
}

TEST_F(ChangingLanguage, KeepsTheTaskOfTheLessonAndRewordsItsReply) {
    for (const Command& answer : {Command(Answer{"a"}), Command(Answer{"c"}), Command(Turn::present)}) {
        send(ChooseLanguage{&words::languages().front()});
        openStep("secret/roles-last");
        send(answer);
        const std::size_t done = page<LessonView>().course.exercise().tasksDone();
        change();
        const auto lesson = page<LessonView>();
        EXPECT_EQ(lesson.course.exercise().tasksDone(), done);
        expectTranslated(lesson.course.exercise().step().title);
        expectTranslated(toPlainText(lesson.task.value().reply.text));
    }
}

TEST_F(ChangingLanguage, RewordsTheVerdictOnAProgram) {
    openStep("code/own");
    send(Answer{"A B\nA B\n"});
    change();
    expectTranslated(page<LessonView>().code.value().status.whole());
}

TEST_F(ChangingLanguage, RewordsAReviewOfAList) {
    send(Open{.text = "A C\nC B\nA C\nA C\n"});
    app->await(JobKind::open);
    app->await(JobKind::review);
    change();
    const auto review = page<ReviewView>();
    expectTranslated(text::join(review.notes, " "));
    expectTranslated(review.slips->at(0).label);
}

} // namespace
} // namespace hanoi::app
