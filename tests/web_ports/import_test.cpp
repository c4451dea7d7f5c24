#include "browser.hpp"
#include "words/problems.hpp"

namespace hanoi::web {

namespace {

TEST(Import, VersionOneOpensWholeAndTwiceIsOnce) {
    Browser browser;
    Tab tab(browser);
    for (int times = 0; times < 2; ++times) {
        tab.import(fixture("export-1.json"));
        EXPECT_EQ(tab.position(), "ABC");
        EXPECT_THAT(tab.games(), ElementsAre("ABACBC", "ABACBC", "ABBC", "ACABCB"));
        if (times == 0) {
            EXPECT_EQ(tab.exported(), fixture("export-1.json"));
        }
    }
}

TEST(Import, AnOldExportBringsBackNoEarlierStateOfAGame) {
    Browser browser;
    Tab tab(browser);
    tab.start("classic/3/AA/CC");
    tab.play("AB");
    const std::string old = tab.exported();
    tab.restart();
    tab.play("AC BC");
    tab.import(old);
    EXPECT_THAT(tab.games(), ElementsAre("ABACBC", ""));
}

TEST(Import, AGameGoesToAnotherBrowserAndBack) {
    Browser home;
    Browser school;
    school.clock.pass(std::chrono::hours(1));
    for (int seeds = 0; seeds < 100; ++seeds)
        school.clock.freshSeed();
    Tab atHome(home);
    Tab atSchool(school);
    atHome.play("AC");
    atSchool.import(atHome.exported());
    atSchool.play("AB");
    const std::string further = atSchool.exported();
    atHome.import(further);
    EXPECT_THAT(atHome.games(), ElementsAre("ACAB"));

    atHome.play("CB");
    atSchool.play("CA");
    atHome.import(atSchool.exported());
    EXPECT_THAT(atHome.games(), testing::UnorderedElementsAre("ACABCB", "ACABCA"));
}

TEST(Import, ProgressJoinsAndOwnSettingsStay) {
    Browser browser;
    auto& items = browser.storage.items;
    items["hanoi:1:setting:lesson"] = "secret/three-steps\nown/step";
    items["hanoi:1:setting:theme"] = "light";
    Tab(browser).import(fixture("export-1.json"));
    EXPECT_THAT(text::split(items.at("hanoi:1:setting:lesson"), '\n'),
                testing::IsSupersetOf({"own/step", "later/step"}));
    EXPECT_EQ(items.at("hanoi:1:setting:theme"), "light");
    EXPECT_EQ(items.at("hanoi:1:setting:name"), "Zoë");
}

TEST(Import, WorksInMemoryWhereStorageIsBlocked) {
    Browser browser;
    browser.storage.refusal = Fault::storageBlocked;
    Tab tab(browser);
    tab.import(fixture("export-1.json"));
    EXPECT_EQ(tab.exported(), fixture("export-1.json"));
}

TEST(Import, ABadFileGetsItsCause) {
    const std::string whole = fixture("export-1.json");
    const auto causeWith = [&](std::string_view old, std::string_view replacement) {
        return words::explain(parseExport(text::replaceAll(whole, old, replacement)).error());
    };
    EXPECT_THAT(causeWith(R"("version": 1)", R"("version": 2)"), HasSubstr("newer release"));
    EXPECT_THAT(causeWith(R"("games")", R"("plays")"), HasSubstr("'games'"));
    EXPECT_THAT(causeWith(R"("dark")", "7"), HasSubstr("'settings'"));
    EXPECT_EQ(causeWith(R"("id": "13")", R"("id": "13x")"),
              "Its game 3 cannot be read. Its 'id' is missing or not valid.");
    EXPECT_EQ(causeWith("AC AB CB", "AC AC CB"),
              "Its game 4 cannot be read. Move 2 of the saved game breaks the rules.");
    EXPECT_EQ(test::faultOf(parseExport(whole.substr(0, 300))), Fault::dataNotJson);
    EXPECT_EQ(test::faultOf(parseExport("")), Fault::dataOtherFormat);
    EXPECT_EQ(test::faultOf(parseExport(R"(["hanoi-data"])")), Fault::dataOtherFormat);
    EXPECT_EQ(test::faultOf(parseExport(whole + std::string(limits::importedBytes, ' '))),
              Fault::fileTooLarge);
}

TEST(Import, AByteOrderMarkAndWindowsLineEndsAreNoDamage) {
    const std::string whole = fixture("export-1.json");
    EXPECT_EQ(toExport(parseExport("\xEF\xBB\xBF" + text::replaceAll(whole, "\n", "\r\n")).value()), whole);
}

} // namespace

} // namespace hanoi::web
