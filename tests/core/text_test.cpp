#include "core/text.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "support/property.hpp"

namespace hanoi::text {
namespace {

using testing::ElementsAre;

TEST(Text, TrimsEveryKindOfSpace) {
    EXPECT_EQ(trim(" \t\u00a0Mary Ann\u3000 \r\n"), "Mary Ann");
    EXPECT_EQ(trim(" \r\n"), "");
    EXPECT_EQ(trim("voilà"), "voilà"); // ends in the same byte as a non-breaking space
}

TEST(Text, SplitKeepsEmptyParts) {
    EXPECT_THAT(split(",a,,b", ','), ElementsAre("", "a", "", "b"));
    EXPECT_THAT(split("", ','), ElementsAre(""));
    EXPECT_EQ(join(std::vector<std::string>{"", "a", ""}, "/"), "/a/");
}

TEST(Text, ReplacementsAreNotSearchedAgain) {
    EXPECT_EQ(replaceAll("a-a", "a", "aa"), "aa-aa");
}

TEST(Text, PrintableDropsWhatCouldSteerATerminal) {
    EXPECT_EQ(printable("Zo\x1b[2Jë\a\x7f\u009b\u2028"), "Zo[2Jë");
    EXPECT_EQ(printable("a\tb\x9b"), "a b");
    EXPECT_EQ(printable("\u202eevil\u202c"), "evil");
}

TEST(Text, CountsCharactersAndColumnsAsAReaderDoes) {
    EXPECT_THAT(characters("Zoe\u0308"), ElementsAre("Z", "o", "e\u0308"));
    EXPECT_EQ(width("Zoe\u0308"), 3U);
    EXPECT_EQ(width("河内"), 4U);
    EXPECT_EQ(pad("河内", 5), "河内 ");
    EXPECT_EQ(pad("long", 2), "long");
}

TEST(Text, ShortensBetweenCharacters) {
    EXPECT_EQ(shorten("Zoe\u0308 Ann", 3), "Zoe\u0308...");
    EXPECT_EQ(shorten("Zoë", 3), "Zoë");
    EXPECT_EQ(shorten("", 3), "");
    EXPECT_EQ(shorten("Zoë", 0), "...");
}

TEST(Text, WrapsAtSpacesAndKeepsTheIndent) {
    EXPECT_THAT(wrap("  one two three", 9), ElementsAre("  one two", "  three"));
    EXPECT_THAT(wrap("a unbreakable b", 4), ElementsAre("a", "unbreakable", "b"));
    EXPECT_THAT(wrap("", 4), ElementsAre(""));
}

TEST(Text, BreaksChineseAndJapaneseButNotBeforeAStop) {
    EXPECT_THAT(wrap("円盤をAから動かす。", 8), ElementsAre("円盤をA", "から動か", "す。"));
    EXPECT_THAT(wrap("移动（三个）圆盘", 6), ElementsAre("移动", "（三", "个）圆", "盘"));
    EXPECT_THAT(wrap("見るhintと入力", 6), ElementsAre("見る", "hintと", "入力"));
    EXPECT_THAT(wrap("원판을 옮겨요", 8), ElementsAre("원판을", "옮겨요"));
    EXPECT_THAT(wrap("a 1\u00a0023", 5), ElementsAre("a", "1\u00a0023"));
}

TEST(Text, FoldsTheCaseOfEveryScript) {
    EXPECT_EQ(folded("MÄRZ МАЙ Ｈｉｎｔ\u30002ⁿ"), "märz май hint 2ⁿ");
}

TEST(Text, StaysTextInASpreadsheetAndOnAPage) {
    EXPECT_EQ(csvField("Zoë"), "Zoë");
    EXPECT_EQ(csvField(" =1+1"), "' =1+1");
    EXPECT_EQ(csvField(R"(say "a,b")"), R"("say ""a,b""")");
    EXPECT_EQ(escapeMarkup(R"(<a b="c">&)"), "&lt;a b=&quot;c&quot;&gt;&amp;");
}

RC_GTEST_PROP(Text, AnyBytesBecomePrintableForGood, (const std::string& bytes)) {
    const std::string safe = printable(bytes);
    RC_ASSERT(printable(safe) == safe);
    RC_ASSERT(std::ranges::none_of(safe, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }));
}

TEST(Text, HasPlainLineEndsHoweverItWasSaved) {
    EXPECT_EQ(plainLineEnds("a\r\nb\rc\n\r"), "a\nb\nc\n\n");
}

} // namespace
} // namespace hanoi::text
