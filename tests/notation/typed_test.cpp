#include "notation/typed.hpp"

#include <gmock/gmock.h>

#include "core/text.hpp"
#include "notation/typed_move.hpp"
#include "notation/values.hpp"
#include "support/values.hpp"

namespace hanoi {
namespace {

TEST(Typed, ANameKeepsItsLettersAndLosesItsControls) {
    EXPECT_EQ(parseName("  Mary Ann\r").value(), "Mary Ann");
    EXPECT_EQ(parseName("\x1b Zoë\a").value(), "Zoë");
    EXPECT_EQ(parseName("").value(), "");
}

TEST(Typed, ANameIsMeasuredInCharacters) {
    EXPECT_TRUE(parseName(text::repeat("e\u0308", limits::nameCharacters)));
    EXPECT_EQ(test::faultOf(parseName(std::string(limits::nameCharacters + 1, 'e'))), Fault::nameTooLong);
}

TEST(Values, ANumberMustBeInRange) {
    EXPECT_EQ(parseNumber("level", " 3 ", 1, 3).value(), 3U);
    EXPECT_EQ(test::faultOf(parseNumber("level", "0", 1, 3)), Fault::outOfRange);
    EXPECT_EQ(test::faultOf(parseNumber("level", "4", 1, 3)), Fault::outOfRange);
    EXPECT_EQ(test::faultOf(parseNumber("level", "2nd", 1, 3)), Fault::notANumber);
}

TEST(Typed, NumbersMayBeGrouped) {
    for (const std::string_view typed :
         {"1023", " 1,023 ", "1 023", "1.023", "1'023", "1\u00a0023", "1\u202f023", "１０２３", "１，０２３"})
        EXPECT_EQ(parseTypedNumber(typed), Count(1023)) << typed;
    for (const std::string_view typed :
         {"", "1 3", "ten", "-1", "1,5", "0.500", "1,023.000", "1023,000", ",023"})
        EXPECT_EQ(parseTypedNumber(typed), std::nullopt) << typed;
}

TEST(Typed, PegsMayBeCyrillicOrFullWidth) {
    for (const std::string_view typed : {"А С", "ас", "Ａ　Ｃ", "ａ、ｃ", "a с"})
        EXPECT_EQ(parseTypedMoves(typed).value(), parseTypedMoves("A C").value()) << typed;
    EXPECT_EQ(parseTypedMoves("２ В").value(), parseTypedMoves("2 B").value());
    EXPECT_FALSE(parseTypedMoves("все равно"));
}

TEST(Values, ReasonsHaveThePromisedNames) {
    for (const auto& [reason, name] : {std::pair{Reason::noSuchPeg, "no-such-peg"},
                                       {Reason::noSuchDisc, "no-such-disc"},
                                       {Reason::emptyPeg, "empty-peg"},
                                       {Reason::discElsewhere, "disc-elsewhere"},
                                       {Reason::discCovered, "disc-covered"},
                                       {Reason::samePeg, "same-peg"},
                                       {Reason::notAllowed, "not-allowed"},
                                       {Reason::largerOnSmaller, "larger-on-smaller"}})
        EXPECT_EQ(nameOf(reason), name);
}

} // namespace
} // namespace hanoi
