#include "native/saved_file.hpp"

#include <gmock/gmock.h>

#include "core/text.hpp"
#include "native/files.hpp"
#include "support/scratch.hpp"
#include "support/values.hpp"

namespace hanoi {
namespace {

/// Its checksum was made with Python's zlib.
constexpr const char* firstVersion = HANOI_SOURCE_DIR "/tests/formats/fixtures/game-1.json";

SavedGame gameOfFirstVersion() {
    return {Setup(),
            {test::move("AC"), test::move("AB"), test::move("CB")},
            2,
            Duration(5120),
            {.hint = true, .undo = true}};
}

TEST(SavedFile, ReadsTheFirstVersion) {
    EXPECT_EQ(readSavedGame(firstVersion), gameOfFirstVersion());
}

TEST(SavedFile, KeepsAChallenge) {
    const SavedGame saved{hanoi::Setup::challenge(Level::two), {test::move("BA")}, 1};
    EXPECT_EQ(parseSavedGame(toJson(saved)), saved);
}

TEST(SavedFile, KeepsTheUndos) {
    SavedGame saved = gameOfFirstVersion();
    saved.undos = 3;
    EXPECT_EQ(parseSavedGame(toJson(saved)), saved);
}

TEST(SavedFile, WritesThroughADanglingLink) {
    const test::Scratch folder;
    std::filesystem::create_symlink("game", folder.path("link"));
    std::filesystem::create_symlink("loop", folder.path("loop"));
    ASSERT_TRUE(replaceFile(folder.path("link"), toJson(gameOfFirstVersion())));
    EXPECT_EQ(readSavedGame(folder.path("game")), gameOfFirstVersion());
    EXPECT_EQ(test::faultOf(replaceFile(folder.path("loop"), toJson(SavedGame()))), Fault::cannotWrite);
}

TEST(SavedFile, IsNotEditedByBeingSavedAnotherWay) {
    const test::Scratch folder;
    const std::string indented = text::replaceAll(toJson(gameOfFirstVersion()), ",", ",\r\n\t");
    std::string wide = "\xff\xfe";
    for (const char c : indented)
        wide += {c, '\0'};
    for (const std::string& bytes : {indented, "\xef\xbb\xbf" + indented, wide}) {
        folder.write("game", bytes);
        EXPECT_EQ(readSavedGame(folder.path("game")), gameOfFirstVersion());
    }
}

TEST(SavedFile, NamesTheCauseOfARefusal) {
    const std::vector<std::tuple<std::string, std::string, Fault>> edits{
        {"hanoi-game", "chess", Fault::savedOtherFormat},
        {R"("version":1)", R"("version":2)", Fault::savedNewer},
        {"AC AB", "AC AC", Fault::savedIllegalMove},
        {"AC AB", "AC AZ", Fault::savedIllegalMove},
        {"AC AB", "AC,AB", Fault::savedBadField},
        {" CB", " C", Fault::savedBadField},
        {R"("moves":2)", R"("moves":4)", Fault::savedBadCursor},
        {R"("moves":2)", R"("moves":2,"level":1)", Fault::savedBadField},
        {R"("moves":2)", R"("moves":2,"undos":-1)", Fault::savedBadField},
        {"5120", "-1", Fault::savedBadField},
        {"5120", "18446744073709551615", Fault::savedBadField},
        {"5120", "1e999", Fault::savedOtherFormat},
        {"5120", std::string(100'000, '['), Fault::savedTooDeep},
        {"5120", "512", Fault::savedEdited},
        {R"("hint":true)", R"("hint":false)", Fault::savedEdited},
    };
    for (const auto& [old, replacement, fault] : edits)
        EXPECT_EQ(
            test::faultOf(parseSavedGame(text::replaceAll(toJson(gameOfFirstVersion()), old, replacement))),
            fault)
            << replacement.substr(0, 30);
}

TEST(SavedFile, RefusesEveryCutAndEveryFlippedBit) {
    const std::string json = toJson(gameOfFirstVersion());
    for (std::size_t at = 0; at < json.size(); ++at) {
        EXPECT_EQ(test::faultOf(parseSavedGame(json.substr(0, at))), Fault::savedNotJson);
        for (int bit = 0; bit < 8; ++bit) {
            std::string damaged = json;
            damaged[at] = static_cast<char>(damaged[at] ^ (1 << bit));
            EXPECT_FALSE(parseSavedGame(damaged)) << damaged;
        }
    }
}

TEST(SavedFile, ReplacesTheFileBehindALinkAndLeavesNothingElse) {
    const test::Scratch folder;
    folder.write("game", "old");
    std::filesystem::create_hard_link(folder.path("game"), folder.path("former"));
    std::filesystem::create_symlink("game", folder.path("link"));
    ASSERT_TRUE(replaceFile(folder.path("link"), toJson(gameOfFirstVersion())));
    EXPECT_EQ(readSavedGame(folder.path("game")), gameOfFirstVersion());
    EXPECT_EQ(folder.read("former"), "old");
    EXPECT_EQ(test::faultOf(replaceFile(folder.path(), toJson(SavedGame()))), Fault::cannotWrite);
    EXPECT_EQ(test::faultOf(replaceFile(folder.path("no/game"), toJson(SavedGame()))), Fault::cannotWrite);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 3);
}

} // namespace
} // namespace hanoi
