#include <gmock/gmock.h>

#include "support/process.hpp"

namespace hanoi {
namespace {

class Paper : public testing::Test, public test::Shell {};

TEST_F(Paper, AChosenSeedIsReportedAndGivesTheSameSheet) {
    const std::string told = output("hanoi worksheet --html first.html");
    const std::string seed = std::to_string(std::stoul(told.substr(told.find("--seed ") + 7)));
    EXPECT_EQ(output("hanoi worksheet --html again.html --seed " + seed), "");
    EXPECT_EQ(read("first.html"), read("again.html"));
    EXPECT_EQ(output("hanoi worksheet --answers --html key.html --seed " + seed), "");
    EXPECT_THAT(read("key.html"), testing::HasSubstr("Answers to worksheet " + seed));
}

TEST_F(Paper, TheHandoutIsWrittenInSilence) {
    EXPECT_EQ(output("hanoi learn --html lesson.html"), "");
    EXPECT_THAT(read("lesson.html"), testing::EndsWith("</html>\n"));
}

TEST_F(Paper, ARangeOrTheLectureIsWrittenAlone) {
    using testing::HasSubstr;
    using testing::Not;
    EXPECT_EQ(output("hanoi learn 3-5 --no-answers --html part.html"), "");
    EXPECT_THAT(read("part.html"), testing::AllOf(HasSubstr("Chapters 3 to 5"), Not(HasSubstr("Chapter 6")),
                                                  Not(HasSubstr("Answers"))));
    EXPECT_EQ(output("hanoi learn --lecture --html part.html"), "");
    EXPECT_THAT(read("part.html"), testing::AllOf(HasSubstr("50-minute"), HasSubstr("Answers")));
}

TEST_F(Paper, AResetForgetsTheProgress) {
    EXPECT_THAT(output("echo 'A C' | hanoi learn --lecture --ui lines"), testing::HasSubstr("Lecture: 1 of"));
    EXPECT_THAT(output("hanoi learn --list"), testing::HasSubstr(" 1 of "));
    EXPECT_EQ(output("hanoi learn --reset"), "The lesson starts afresh.\n");
    EXPECT_THAT(output("hanoi learn --list"), testing::Not(testing::HasSubstr(" 1 of ")));
}

TEST_F(Paper, AFailureNamesItsCauseAndKeepsTheOldFile) {
    write("old.html", "old");
    for (const auto& [call, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"hanoi worksheet", "--html FILE"},
             {"hanoi worksheet --html old.html --seed x", "--seed"},
             {"hanoi worksheet --html no/sheet.html", "No such file"},
             {"hanoi learn --html old.html --list", "together"},
             {"hanoi learn 1 --lecture --html old.html", "together"},
             {"hanoi learn 1 --reset", "together"},
             {"hanoi learn --reset --html old.html", "together"},
             {"hanoi learn --no-answers", "--html FILE"},
             {"hanoi learn 3-99 --html old.html", "99"},
             {"hanoi worksheet --html old.html --chapters 3-", "chapter"},
             {"hanoi worksheet --html old.html --copies 101", "--copies"},
             {"ulimit -f 1; hanoi learn --html old.html", "too large"}}) {
        const auto [status, out, err] = run(call);
        EXPECT_EQ(status, 2) << call;
        EXPECT_EQ(out, "") << call;
        EXPECT_THAT(err, testing::HasSubstr(cause)) << call;
        EXPECT_EQ(read("old.html"), "old") << call;
    }
}

} // namespace
} // namespace hanoi
