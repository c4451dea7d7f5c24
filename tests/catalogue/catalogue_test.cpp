#include "catalogue/catalogue.hpp"

#include <array>
#include <future>

#include <gmock/gmock.h>

#include "catalogue/languages.hpp"
#include "support/pseudo_language.hpp"

namespace hanoi::words {
namespace {

using namespace std::string_view_literals;

constexpr std::array samples{
#include "sample.inc"
};

class Russian : public testing::Test {
protected:
    void SetUp() override { useLanguage(samples.back()); }
    void TearDown() override { useLanguage(languages().front()); }
};

TEST_F(Russian, AConstantFollowsTheLanguageAndItsContext) {
    constexpr Phrase play = tr("game", "Play");
    EXPECT_EQ(language().code, "ru");
    EXPECT_EQ(std::string(play), "Играть");
    EXPECT_EQ(std::string(tr("film", "Play")), "Пуск; \"@да@\"");
    useLanguage(languages().front());
    EXPECT_EQ(std::string(play), "Play");
}

TEST_F(Russian, WhatIsMissingEmptyFuzzyOrObsoleteStaysEnglish) {
    for (const std::string_view english : {"Play", "Hint", "Undo", "Quit", ""})
        EXPECT_EQ(std::string(tr(english)), english);
    EXPECT_EQ(pluralForm("disc", "discs", 21), "discs");
}

TEST_F(Russian, PluralsFollowTheRuleOfTheFileAtAnySize) {
    const auto form = [](const Count& count) { return pluralForm("{count} move", "{count} moves", count); };
    EXPECT_EQ(form(21), "{count} ход");
    EXPECT_EQ(form(3), "{count} хода");
    EXPECT_EQ(form(511), "{count} ходов");
    EXPECT_EQ(form(Count::powerOfTwo(65) - 1), "{count} ход"); // it ends in 231
}

TEST_F(Russian, GivesWayToEnglishOnlyOnTheThreadThatWantsIt) {
    const auto play = [] { return std::string(tr("game", "Play")); };
    {
        const InEnglish forPrograms;
        EXPECT_EQ(play(), "Play");
        EXPECT_EQ(std::async(std::launch::async, play).get(), "Играть");
    }
    EXPECT_EQ(play(), "Играть");
}

TEST_F(Russian, AnotherFileMayHaveWindowsLineEndsAndAnySigns) {
    useLanguage(samples.front());
    EXPECT_EQ(language().name, "Deutsch");
    EXPECT_EQ(std::string(tr("One; [two \\n \"three\"\n")), "Eins]; ${zwei} \\n\n");
}

TEST(Fill, NeverReadsAValueAsAPlaceholderAndKeepsWhatItDoesNotKnow) {
    EXPECT_EQ(fill("} {name} {peg}{n} {other} {", {{"name", "{peg}"}, {"peg", Peg::c}, {"n", 7}}),
              "} {peg} C7 {other} {");
}

TEST(PseudoLanguage, ShowsWhatBypassesTheCatalogue) {
    const test::PseudoLanguage pseudo;
    const std::string shown = fill(tr("Goodbye, {name}!"), {}) + " Plain AAB " + std::string(tr("unlisted"));
    EXPECT_THAT(test::untranslated(shown), testing::ElementsAre("Plain", "unlisted", "{name}"));
}

} // namespace
} // namespace hanoi::words
