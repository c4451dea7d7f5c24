#include "formats/protocol.hpp"

#include <gmock/gmock.h>

#include "core/overloaded.hpp"

namespace hanoi::protocol {
namespace {

using namespace std::string_literals;

/// What each line asks for, when the bytes come in pieces of that size.
std::string requestsIn(std::string_view bytes, std::size_t piece = 1 << 20) {
    RequestReader reader([&]() -> Result<std::string_view> {
        const std::string_view next = bytes.substr(0, piece);
        bytes.remove_prefix(next.size());
        return next;
    });
    std::string all;
    while (const auto request = reader.next().value())
        all += std::visit(
            Overloaded{[](Unreadable) { return "?"s; }, [](GiveUp) { return "!"s; },
                       [](Move move) { return std::string{letterOf(move.from), letterOf(move.to)}; }},
            *request);
    return all;
}

TEST(Protocol, ReadsBothFormsOfAMove) {
    for (const char* line : {"A B", "a b", " A \t B \r", "\uFEFFA B", R"({"from":"A","to":"B"})",
                             R"( { "to": "b", "why": [1], "from": "\u0041" } )"})
        EXPECT_EQ(requestsIn(line), "AB") << line;
    EXPECT_EQ(requestsIn("A Z\nGive Up\r\n"), "AZ!");
}

TEST(Protocol, AnyOtherLineIsUnreadable) {
    for (const std::string& line : {""s,
                                    "A"s,
                                    "AB"s,
                                    "1 2"s,
                                    "A B C"s,
                                    "A to B"s,
                                    "hint"s,
                                    "undo"s,
                                    "give"s,
                                    "give up now"s,
                                    "\xFF \xFE"s,
                                    "A\0B"s,
                                    "{}"s,
                                    "{"s,
                                    R"(["A","B"])"s,
                                    R"({"from":0,"to":1})"s,
                                    R"({"from":"A"})"s,
                                    R"({"from":"AA","to":"B"})"s,
                                    R"({"from":"A","to":"B"} x)"s,
                                    R"({"from":"A","to":"B"})" + "\0x"s,
                                    R"({"from":"A","to":"B","n":1e999})"s,
                                    R"({"from":)" + std::string(4000, '[')})
        EXPECT_EQ(requestsIn(line + '\n'), "?") << line;
}

TEST(Protocol, EachLineIsOneRequestHoweverItIsCut) {
    const std::string longest = "A C" + std::string(limits::typedLineBytes - 3, ' ');
    const std::string lines = "A B\n\n" + longest + '\n' + longest + " \n" + longest + longest + "B A\nB C";
    for (const std::size_t piece : {1U, 2U, 7U, 4096U, 4097U, 100'000U})
        EXPECT_EQ(requestsIn(lines, piece), "AB?AC??BC") << piece;
    EXPECT_EQ(requestsIn(""), "");
}

} // namespace
} // namespace hanoi::protocol
