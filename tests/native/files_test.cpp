#include <gmock/gmock.h>

#include "core/text.hpp"
#include "native/files.hpp"
#include "native/log_file.hpp"
#include "play/session.hpp"
#include "support/scratch.hpp"
#include "support/values.hpp"

namespace hanoi {
namespace {

using namespace std::literals;
using test::faultOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST(ReadText, ReadsAFileHoweverItWasSaved) {
    const test::Scratch folder;
    for (const auto bytes : {"é\nb\n"sv, "é\r\nb\r\n"sv, "é\rb\r"sv, "\xef\xbb\xbfé\nb\n"sv, "\xe9\nb\n"sv,
                             "\xff\xfe\xe9\0\n\0b\0\n\0"sv}) {
        folder.write("file", bytes);
        EXPECT_EQ(readText(folder.path("file"), 100), "é\nb\n");
    }
}

TEST(ReadText, TakesTheLimitButNoByteMore) {
    const test::Scratch folder;
    const std::string bytes(200'000, 'x');
    folder.write("file", bytes);
    EXPECT_EQ(readText(folder.path("file"), bytes.size()), bytes);
    EXPECT_EQ(faultOf(readText(folder.path("file"), bytes.size() - 1)), Fault::fileTooLarge);
    EXPECT_EQ(faultOf(readText("/dev/zero", 100)), Fault::fileTooLarge);
}

TEST(ReadText, NamesWhatItCannotRead) {
    const test::Scratch folder;
    for (const std::string& path : {folder.path("missing"), folder.path()}) {
        const auto read = readText(path, 100);
        ASSERT_EQ(faultOf(read), Fault::cannotRead);
        EXPECT_EQ(read.error().file, path);
    }
}

/// The file after a game with one intent a second, in a log that was opened at second 100.
std::string logOf(const Setup& setup, const std::vector<Intent>& intents, std::string_view before = {}) {
    const test::Scratch folder;
    folder.write("log", before);
    Instant now(100s);
    const app::LogSink log = openLog(folder.path("log"), now).value();
    Session session(setup);
    for (const Intent& intent : intents) {
        now += 1s;
        for (const Event& event : session.handle(intent, now))
            EXPECT_TRUE(log(event, session.view(now), now));
    }
    return folder.read("log");
}

constexpr intent::Pick a{Peg::a};
constexpr intent::Pick b{Peg::b};
constexpr intent::Pick c{Peg::c};

TEST(EventLog, WritesEachEventWithTheStateAfterIt) {
    EXPECT_EQ(
        logOf(hanoi::Setup(),
              {b, a, c, a, c, intent::Undo{}, intent::Undo{}, intent::Redo{}, c, c, intent::Restart{}}),
        R"({"ms":1000,"event":"refused","from":"B","reason":"empty-peg","position":"AAA","moves":0,"remaining":"7","clock_ms":0}
{"ms":2000,"event":"lifted","disc":1,"from":"A","position":"AAA","moves":0,"remaining":"7","clock_ms":0}
{"ms":3000,"event":"moved","disc":1,"from":"A","to":"C","position":"AAC","moves":1,"remaining":"6","clock_ms":1000}
{"ms":4000,"event":"lifted","disc":2,"from":"A","position":"AAC","moves":1,"remaining":"6","clock_ms":2000}
{"ms":5000,"event":"refused","disc":2,"from":"A","to":"C","reason":"larger-on-smaller","position":"AAC","moves":1,"remaining":"6","clock_ms":3000}
{"ms":6000,"event":"undone","disc":1,"from":"C","to":"A","position":"AAA","moves":0,"remaining":"7","clock_ms":4000}
{"ms":8000,"event":"redone","disc":1,"from":"A","to":"C","position":"AAC","moves":1,"remaining":"6","clock_ms":6000}
{"ms":9000,"event":"lifted","disc":1,"from":"C","position":"AAC","moves":1,"remaining":"6","clock_ms":7000}
{"ms":10000,"event":"put-back","disc":1,"from":"C","position":"AAC","moves":1,"remaining":"6","clock_ms":8000}
{"ms":11000,"event":"started","puzzle":"classic/3/AAA/CCC","position":"AAA","moves":0,"remaining":"7","clock_ms":0}
)");
}

TEST(EventLog, WritesHowAGameEnds) {
    EXPECT_THAT(logOf(hanoi::Setup::freePlay(Puzzle::standard(1)).value(), {a, c}),
                HasSubstr(R"("event":"solved","position":"C","moves":1,"remaining":"0")"));
    EXPECT_THAT(logOf(hanoi::Setup::challenge(Level::one), {b, a, a, b, b, a, a, b, b, a, a, b, b, a}),
                HasSubstr(R"("event":"out-of-moves","position":"BBA","moves":7,"remaining":"6")"));
}

TEST(EventLog, KeepsWhatWasThereAndStartsOnANewLine) {
    for (const std::string_view before : {"earlier\n", "earlier"})
        EXPECT_THAT(text::split(logOf(hanoi::Setup(), {a}, before), '\n'),
                    ElementsAre("earlier", StartsWith(R"({"ms":1000,)"), ""));
}

} // namespace
} // namespace hanoi
