#include "formats/batch.hpp"

#include <gtest/gtest.h>

namespace hanoi {
namespace {

std::vector<BatchEntry> entriesIn(std::string_view bytes, std::size_t piece = 1 << 16) {
    std::vector<BatchEntry> entries;
    BatchReader reader([&](BatchEntry entry) { entries.push_back(std::move(entry)); });
    for (std::size_t at = 0; at < bytes.size(); at += piece)
        reader.feed(bytes.substr(at, piece));
    reader.feed({});
    return entries;
}

TEST(Batch, IsReadTheSameWhereverItIsCut) {
    const std::string bytes =
        R"({"ID":"é","puzzle":"classic/3/A/B","answer":"1 \u2192 2","peg_names":[1,"2",3]})"
        "\r\n \r\n{\"answer\":\"café\",\"peg_names\":null}";
    for (const std::size_t piece : {1U, 2U, 7U, 1000U}) {
        const auto entries = entriesIn(bytes, piece);
        ASSERT_EQ(entries.size(), 2U);
        EXPECT_EQ(entries[0].id, R"("é")");
        EXPECT_EQ(toCode(entries[0].task.value().puzzle.value()), "classic/3/A/B");
        EXPECT_EQ(entries[0].task.value().answer, "1 → 2");
        EXPECT_EQ(entries[0].task.value().pegNames, "1,2,3");
        EXPECT_EQ(entries[1].line, 3U);
        EXPECT_EQ(entries[1].task.value().answer, "café");
        EXPECT_EQ(entries[1].task.value().pegNames, std::nullopt);
    }
}

TEST(Batch, AnIdOfAnyKindComesBackUnchanged) {
    for (const std::string id :
         {"-3", "1.50", "123456789012345678901234567890", "null", "true", "[]", R"("a\"\u009b")",
          R"(["run:",[1,2],{}])", R"({"id":{"n":[1,"{"]},"answer":2})"}) {
        const auto entry =
            entriesIn(R"({"other":{"id":0},"id":)" + id + R"(,"answer":"A C","more":["id"]})").at(0);
        EXPECT_EQ(entry.id, id);
        EXPECT_EQ(entry.task.value().answer, "A C");
    }
}

TEST(Batch, TakesWhatPythonWrites) {
    const auto entry = entriesIn(R"({"id": [NaN, -Infinity], "score": Infinity, )"
                                 R"("answer": "NaN \" \ud83d\uddfc \ud83d \uDDFC\\ud83d \ud83d"})")
                           .at(0);
    EXPECT_EQ(entry.id, "[null,null]");
    EXPECT_EQ(entry.task.value().answer, "NaN \" 🗼 \ufffd \ufffd\\ud83d \ufffd");
}

TEST(Batch, AnAnswerMayBeAListOfMoves) {
    EXPECT_EQ(entriesIn(R"({"answer": [[1, 0, 2], ["A", "B"]]})").at(0).task.value().answer,
              R"([[1,0,2],["A","B"]])");
}

TEST(Batch, ABadLineKeepsItsIdAndNamesItsFault) {
    const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    for (const auto& [line, fault] : std::vector<std::pair<std::string, Fault>>{
             {R"({"id":1,"answer":"A)", Fault::batchNotJson},
             {R"({"id":1,"answer":""} {})", Fault::batchNotJson},
             {R"({"id":1})", Fault::batchMissingField},
             {R"({"id":1,"answer":null})", Fault::batchMissingField},
             {R"({"id":1,"answer":5})", Fault::batchBadField},
             {R"({"id":1,"answer":"","peg_names":[["A"]]})", Fault::batchBadField},
             {R"({"id":1,"answer":"","peg_names":["A,B","C"]})", Fault::batchBadField},
             {R"({"id":1,"answer":"","puzzle":{}})", Fault::notACode},
             {R"({"answer":)" + nested(limits::jsonDepth) + R"(,"id":1})", Fault::batchTooDeep}}) {
        const auto entry = entriesIn(line).at(0);
        EXPECT_EQ(entry.id, "1") << line;
        ASSERT_FALSE(entry.task) << line;
        EXPECT_EQ(entry.task.error().fault, fault) << line;
    }
    EXPECT_TRUE(entriesIn(R"({"answer":)" + nested(limits::jsonDepth - 1) + "}").at(0).task);
    for (const std::string_view line : {R"([{"id":1}])", R"("id")", "7", "id"})
        EXPECT_EQ(entriesIn(line).at(0).task.error().fault, Fault::batchNotJson) << line;
}

TEST(Batch, ALineThatIsTooLongIsSkipped) {
    const auto entries =
        entriesIn(R"({"id":1,"answer":")" + std::string(limits::documentBytes + 100'000, 'x') + "\"}\n" +
                  R"({"id":2,"answer":""})");
    ASSERT_EQ(entries.size(), 2U);
    EXPECT_EQ(entries[0].id, "1");
    EXPECT_EQ(entries[0].task.error().fault, Fault::batchTooLong);
    EXPECT_EQ(entries[1].line, 2U);
    EXPECT_TRUE(entries[1].task);
}

} // namespace
} // namespace hanoi
