#include <nlohmann/json.hpp>

#include "browser.hpp"

namespace hanoi::web {

namespace {

class InABrowser : public testing::Test {
public:
    void loadFixture() { nlohmann::json::parse(fixture("storage-1.json")).get_to(browser.storage.items); }

    Browser browser;
};

TEST_F(InABrowser, VersionOneOpensWhole) {
    loadFixture();
    Tab tab(browser);
    EXPECT_EQ(tab.exported(), fixture("export-1.json"));
    EXPECT_EQ(tab.position(), "ABC");
    EXPECT_EQ(tab.view().name, "Zoë");
    const auto records = tab.records();
    ASSERT_EQ(records.size(), 2);
    EXPECT_TRUE(records[0].starred());
    EXPECT_EQ(records[0].time, Duration(4200));
    EXPECT_TRUE(records[1].assisted);
    for (int undos = 0; undos < 3; ++undos)
        tab.send(Action::undo);
    EXPECT_EQ(tab.position(), "AAC");
    EXPECT_THAT(tab.remarks, IsEmpty());
}

TEST_F(InABrowser, EveryMoveIsStoredAtOnce) {
    Tab tab(browser);
    tab.play("AC AB");
    EXPECT_EQ(Tab(browser).position(), "ABC");
}

TEST_F(InABrowser, TwoTabsKeepACopyEach) {
    Tab one(browser);
    one.play("AC");
    Tab other(browser);
    other.play("AB");
    one.play("CB");
    EXPECT_THAT(one.games(), ElementsAre("ACAB", "ACCB"));
    one.win();
    other.win();
    EXPECT_EQ(Tab(browser).records().size(), 2);
}

TEST_F(InABrowser, RecordsCostNothingAtTheStartOrInAMove) {
    const auto callsToPlay = [](Browser& in) {
        in.storage.calls = 0;
        Tab(in).play("AC AB");
        return in.storage.calls;
    };
    for (int games = 0; games < 20; ++games)
        Tab(browser).win();
    Browser empty;
    EXPECT_EQ(callsToPlay(browser), callsToPlay(empty));
}

TEST_F(InABrowser, BlockedStorageIsToldOnceAndPlayGoesOnInMemory) {
    browser.storage.refusal = Fault::storageBlocked;
    Tab tab(browser);
    tab.win();
    tab.start("classic/3/AAA/CCC");
    tab.play("AB");
    EXPECT_EQ(tab.records().size(), 1);
    EXPECT_THAT(tab.remarks, ElementsAre(HasSubstr("blocks storage")));
    EXPECT_THAT(tab.games(), ElementsAre("ABACBC", "AB"));
    tab.restart();
    EXPECT_EQ(tab.position(), "AAB");
}

TEST_F(InABrowser, AFullStoreGivesUpNothingAndCatchesUp) {
    Tab tab(browser);
    tab.play("AC AB");
    browser.storage.refusal = Fault::storageFull;
    tab.win();
    EXPECT_THAT(tab.remarks, ElementsAre(HasSubstr("is full")));
    EXPECT_EQ(Tab(browser).position(), "ABC");

    browser.storage.refusal.reset();
    tab.start("classic/3/AAAA/CCCC");
    EXPECT_THAT(Tab(browser).games(), ElementsAre("ABACBC", ""));
}

TEST_F(InABrowser, ARemovalThatWaitedSparesWhatAnotherTabHasPlayedSince) {
    Tab one(browser);
    one.play("AC");
    Tab other(browser);
    browser.storage.refusal = Fault::storageFull;
    other.play("AB");
    browser.storage.refusal.reset();
    one.play("CB");
    other.play("CB");
    EXPECT_THAT(one.games(), ElementsAre("ACCB", "ACABCB"));
}

TEST_F(InABrowser, ADamagedGameIsKeptAndItsCauseToldOnce) {
    const std::string key = "hanoi:1:open:14";
    loadFixture();
    const std::string whole = browser.storage.items.at(key);
    const std::map<std::string, std::string> damages{
        {whole.substr(0, 50), "cut off"},
        {"[]", "'id'"},
        {text::replaceAll(whole, R"("id":"14")", R"("id":"15")"), "'id'"},
        {text::replaceAll(whole, "AC AB CB", "AC AC CB"), "Move 2"},
        {text::replaceAll(whole, "5120", "512"), "checksum"},
        {text::replaceAll(whole, R"("date":)", R"("date":9999)"), "'date'"},
        {std::string(100'000, '['), "not valid"}};
    for (const auto& [damaged, cause] : damages) {
        Browser own;
        own.storage.items = browser.storage.items;
        own.storage.items[key] = damaged;
        Tab tab(own);
        tab.win();
        EXPECT_EQ(tab.records().size(), 3);
        EXPECT_THAT(tab.remarks, ElementsAre(testing::AllOf(HasSubstr("It is kept"), HasSubstr(cause))));
        EXPECT_EQ(own.storage.items.at(key), damaged);
    }
}

TEST_F(InABrowser, ANewerEntryIsKeptAndTold) {
    browser.storage.items["hanoi:2:open:1"] = "?";
    Tab tab(browser);
    tab.play("AC");
    EXPECT_THAT(tab.remarks, ElementsAre(HasSubstr("newer release")));
    EXPECT_EQ(browser.storage.items.at("hanoi:2:open:1"), "?");
    EXPECT_EQ(Tab(browser).position(), "AAC");
}

TEST_F(InABrowser, ClearingLeavesOtherPagesAloneAndNoTabBringsAnythingBack) {
    loadFixture();
    browser.storage.items["notes"] = "of another page";
    Tab one(browser);
    Tab other(browser);
    other.play("CB");
    one.entries.clear(keyPrefix);
    other.entries.freeze();
    other.play("AC");
    EXPECT_THAT(browser.storage.keys(""), ElementsAre("notes"));
    one.restart();
    other.restart();
    EXPECT_THAT(other.games(), ElementsAre(""));
    EXPECT_EQ(other.view().name, "");
}

} // namespace

} // namespace hanoi::web
