#include "native/decoding.hpp"

#include <gmock/gmock.h>

#include "core/text.hpp"
#include "native/documents.hpp"
#include "support/values.hpp"

namespace hanoi {
namespace {

std::string decodedInPieces(std::string_view bytes, std::size_t size = 1000) {
    const auto pieces = [&]() -> Result<std::string_view> {
        const std::string_view piece = bytes.substr(0, size);
        bytes.remove_prefix(piece.size());
        return piece;
    };
    return readAll(decoded(pieces), SIZE_MAX).value();
}

std::string asUtf16(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : text)
        for (const bool high : {bigEndian, !bigEndian})
            bytes += static_cast<char>(high ? unit / 256 : unit % 256);
    return bytes;
}

TEST(Decoding, GivesTheSameTextHoweverItWasSavedOrCut) {
    for (const std::string& saved : std::vector<std::string>{
             "Zoë\n–\n", "\ufeffZoë\n–\n", "Zo\xeb\n\x96\n", "Zoë\n\x96\n", "Zo\xeb\n–\n",
             asUtf16(u"\ufeffZoë\n–\n", false), asUtf16(u"\ufeffZoë\n–\n", true), asUtf16(u"Zoë\n–\n", false),
             asUtf16(u"Zoë\n–\n", true)})
        for (std::size_t size = 1; size <= saved.size(); ++size)
            EXPECT_EQ(decodedInPieces(saved, size), "Zoë\n–\n") << saved << " in pieces of " << size;
}

TEST(Decoding, ReadsVeryShortFiles) {
    EXPECT_EQ(decodedInPieces(""), "");
    EXPECT_EQ(decodedInPieces("ac"), "ac");
    EXPECT_EQ(decodedInPieces("\xe9"), "é");
    EXPECT_EQ(decodedInPieces("\ufeff"), "");
    EXPECT_EQ(decodedInPieces("\xff\xfe"), "");
}

TEST(Decoding, MarksBrokenUtf16AndDropsNothing) {
    const std::string whole = asUtf16(u"\ufeffa🗼", false);
    EXPECT_EQ(decodedInPieces(whole, 1), "a🗼");
    EXPECT_EQ(decodedInPieces(whole.substr(0, 5)), "a\ufffd");
    EXPECT_EQ(decodedInPieces(whole.substr(0, 6) + asUtf16(u"b", false)), "a\ufffdb");
}

TEST(Decoding, FindsLatin1FarIntoAFile) {
    const std::string start = text::repeat("A C\n", 100'000);
    EXPECT_EQ(decodedInPieces(start + text::repeat("de A \xe0 C\n", 500)),
              start + text::repeat("de A à C\n", 500));
}

TEST(Decoding, KnowsJapaneseFromWindows) {
    EXPECT_EQ(decodedInPieces(text::repeat("1\x82\xf0 A \x82\xa9\x82\xe7 C \x82\xd6\n", 7)),
              text::repeat("1を A から C へ\n", 7));
}

TEST(Documents, ThatAreNoTextAreNamed) {
    EXPECT_EQ(test::faultOf(textOf(bytesOf("\x89PNG\r\n"))()), Fault::listPicture);
    EXPECT_EQ(test::faultOf(textOf(bytesOf("\xd0\xcf\x11\xe0\xa1"))()), Fault::listOldOffice);
    EXPECT_EQ(test::faultOf(textOf(bytesOf("PK\3\4 and no more"))()), Fault::archiveDamaged);
}

} // namespace
} // namespace hanoi
