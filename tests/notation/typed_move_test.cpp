#include "notation/typed_move.hpp"

#include <gmock/gmock.h>

#include "support/values.hpp"

namespace hanoi {
namespace {

/// What a line comes to in a position of three pegs: its pegs, "?" for two meanings and "!" for a refusal.
std::string meant(std::string_view typed, std::string_view position = "AAA") {
    std::string pegs;
    const std::vector<TypedMove> moves = parseTypedMoves(typed).value();
    for (const TypedMove& move : moves) {
        const TypedMeaning meaning = meaningOf(move, Rules(), test::position(position));
        if (const auto* picked = std::get_if<std::vector<Peg>>(&meaning))
            std::ranges::transform(*picked, std::back_inserter(pegs), letterOf);
        else
            pegs += std::holds_alternative<Refusal>(meaning) ? '!' : '?';
    }
    return pegs;
}

TEST(TypedMoves, APegHasSeveralNames) {
    for (const char* typed : {"b", "B", "2", "tower b", " Tower  B\r", "peg 2"})
        EXPECT_EQ(meant(typed), "B") << typed;
}

TEST(TypedMoves, AMoveHasManySpellings) {
    for (const char* typed : {"ac", "a c", "a\tc", "1 3", "13", "a->c", "a to c", "A,C", "a → c", "a-3",
                              "1 to c", "move from tower a to tower c", "Move disc 1 from A to C",
                              "Move disk 1 from 1 to 3.", "disc 1 to c"})
        EXPECT_EQ(meant(typed), "AC") << typed;
}

TEST(TypedMoves, ALineMayHaveSeveral) {
    for (const char* typed : {"ac ab", "acab", "1 3, 1 2", "a to c, then a to b"})
        EXPECT_EQ(meant(typed), "ACAB") << typed;
    EXPECT_EQ(parseTypedMoves("Move disc 1 from A to C. Move disc 12 to B.").value(),
              (std::vector<TypedMove>{{{Peg::a, Peg::c}, Disc::smallest}, {{Peg::b}, discNumbered(12)}}));
}

TEST(TypedMoves, APegThatIsNotThereIsLeftToTheRules) {
    EXPECT_EQ(meant("ad"), "AD");
}

TEST(TypedMoves, ANamedDiscMustBeTheOneThatMoves) {
    for (const char* typed : {"disc 2 to c", "disc 1 from b to c", "disc 9 to c", "disc 0 to c"})
        EXPECT_EQ(meant(typed), "!") << typed;
}

TEST(TypedMoves, ANumberBesideALetterIsInDoubtOnlyIfItsMeaningsDiffer) {
    EXPECT_EQ(meant("3 to a", "BCC"), "?");
    EXPECT_EQ(meant("c to 3", "BCC"), "?");
    EXPECT_EQ(meant("peg 3 to a", "BCC"), "CA");
    EXPECT_EQ(meant("3 1", "BCC"), "CA");
    EXPECT_EQ(meant("3 to b", "BCC"), "CB") << "disc 3 is on B already";
    EXPECT_EQ(meant("3 to a", "CBB"), "CA");
    EXPECT_EQ(meant("3 to a", "BC"), "CA") << "there is no disc 3";
    EXPECT_EQ(meant("4 to c", "ABBB"), "AC") << "there is no peg 4";
}

TEST(TypedMoves, OtherTextIsNoMove) {
    for (const char* typed : {"", "to", "hi", "hello", "abc", "a0", "a<-c", "ä", "undo", "disc", "disc 1",
                              "disc 99999 to c", "1 a c 2 a b"})
        EXPECT_EQ(test::faultOf(parseTypedMoves(typed)), Fault::notAMove) << typed;
}

} // namespace
} // namespace hanoi
