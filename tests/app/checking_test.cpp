#include "using_app.hpp"

namespace hanoi::app {
namespace {

using testing::ElementsAre;

class Checking : public UsingApp {
public:
    Checking() {
        system.jobs.files = {"A C\nA B\nC B", "A B\nA C\nB C", "print('hello')", "A B\nA B\nB C"};
        send(FollowLink{"check"}, Check{.files = {{"Cy", "Cy/a.txt"},
                                                  {"ann", "ann/out.txt"},
                                                  {"ann", "ann/x.py"},
                                                  {"Bo", "Bo/b.txt"},
                                                  {"Di", "Di/d.zip", Problem{Fault::archiveDamaged}}},
                                        .task = "classic/3/AA/CC"});
    }

    [[nodiscard]] std::vector<std::string> rows() const {
        std::vector<std::string> all;
        for (const ClassRow& row : page<CheckView>().rows)
            all.push_back(row.student + ' ' + row.verdictWord);
        return all;
    }
};

TEST_F(Checking, GivesEachStudentARowInTheOrderAskedFor) {
    EXPECT_THAT(rows(), ElementsAre("ann optimal", "Bo illegal", "Cy unfinished", "Di unreadable"));
    send(ClassColumn::verdict, ClassColumn::verdict);
    EXPECT_THAT(rows(), ElementsAre("Di unreadable", "Bo illegal", "Cy unfinished", "ann optimal"));
    EXPECT_THAT(reply(ExportClass{}).request.value().text, testing::StartsWith("\xef\xbb\xbf"));
}

TEST_F(Checking, ReplaysARowUpToItsMistakeAndComesBack) {
    send(page<CheckView>().rows.at(1).replay.command);
    EXPECT_EQ(toText(page<ReviewView>().position), "AB");
    send(Close{});
    EXPECT_EQ(rows().size(), 4U);
    EXPECT_EQ(app->link(), "check");
}

TEST_F(Checking, TakesTheNamesOfThePegs) {
    system.jobs.files = {"red blue\nred green\nblue green"};
    send(Check{.files = {{"Cy", "a.txt"}}, .task = "classic/3/AA/CC"});
    EXPECT_THAT(rows(), ElementsAre("Cy unreadable"));
    send(Check{.files = {{"Cy", "a.txt"}}, .task = "classic/3/AA/CC", .pegNames = "red, blue, green"});
    EXPECT_THAT(rows(), ElementsAre("Cy optimal"));
}

TEST_F(Checking, SaysWhatIsWrongWithTheTask) {
    send(Check{.files = {{"Cy", "a.txt"}}, .task = "three"});
    EXPECT_THAT(page<CheckView>().message.headline, HasSubstr("three"));
}

} // namespace
} // namespace hanoi::app
