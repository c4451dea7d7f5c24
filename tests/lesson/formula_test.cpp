#include <random>

#include <gmock/gmock.h>

#include "lesson/formula.hpp"
#include "lesson_support.hpp"

namespace hanoi::lesson {
namespace {

Expression meaningOf(std::string_view typed) {
    return readFormula(typed).value().value;
}

TEST(TypedFormulas, AreEqualHoweverTheyAreWritten) {
    for (const char* typed : {"2**(k+1)-1", "2ᵏ⁺¹ − 1", "2×2^k-1", "2·2^K - 1", "2x2^k-1", "2(2^k-1)+1",
                              "(2^k-1)2+1", "-1+2^{1+k}", "2^k+2^k-1", "4^k/2^(k-1)-1", "2^(k+2)/2-1",
                              "H(k+1) = 2^(k+1) - 1", "(2^k+1)^2-4^k-2", "$2\\cdot 2^k-1$"})
        EXPECT_EQ(meaningOf(typed), meaningOf("2^(k+1) - 1")) << typed;
    for (const char* typed : {"2H_{n-1}+1", "2Hₙ₋₁+1", "h(n-1)+1+H(-1+n)", "1+2*H_(n-1)", "2(H[n-1]+1)-1"})
        EXPECT_EQ(meaningOf(typed), meaningOf("2H(n-1) + 1")) << typed;
    EXPECT_EQ(meaningOf("2Hk+1"), meaningOf("1+H_k*2"));
}

TEST(TypedFormulas, MayHaveDecimalsRootsAndQuotients) {
    for (const char* typed : {"0.5*2^(n+1)-1",
                              "0,5*2^(n+1)-1.0",
                              ".25*2^(n+2)-1",
                              "0,125*2^(n+3)-1",
                              "0.5^-n-1",
                              "4^(n/2)-1",
                              "8^(n/3)-1",
                              "4^(0.5n)-1",
                              "sqrt(4^n)-1",
                              "√4^n-1",
                              "\\sqrt{2}^{2n}-1",
                              "2^(n-1/2)sqrt(2)-1",
                              "sqrt(6)^n*sqrt(2/3)^n-1",
                              "(4^n-1)/(2^n+1)",
                              "(2^n-1)/(2-1)",
                              "(1-2^n)/(1-2)",
                              "(8^n-1)/(4^n+2^n+1)",
                              "(2^(n/2)-1)(2^(n/2)+1)",
                              "1/(1/(2^n-1))",
                              "(-1)^n*(-2)^n-1",
                              "-(-1)^(n+1)(-2)^n-1",
                              "2^n-(sqrt(8)-sqrt(2))^2/2",
                              "n*2^n/n-1"})
        EXPECT_EQ(meaningOf(typed), meaningOf("2^n-1")) << typed;
}

TEST(TypedFormulas, MayBeTypedAsInOtherCountries) {
    for (const std::string_view typed :
         {"1.023", "1 023", "1\u00a0024 - 1", "２＾１０－１", "511,5 х 2", "ｘ＝１０２３"})
        EXPECT_TRUE(readFormula(typed).value().value == readFormula("1023").value().value) << typed;
    EXPECT_TRUE(readFormula("2Н(к)+1").value().value == readFormula("2H(k)+1").value().value);
}

TEST(TypedFormulas, DifferEvenWhereManyValuesAgree) {
    for (const char* typed : {"2^n-1+(n-1)(n-2)(n-3)(n-4)(n-5)", "2^n-1+1/10^60", "2^(n-1)", "2n-1", "H(n)",
                              "2^n-0.99999999999999999999", "1.41421^(2n)-1", "2^(n/2)-1", "(4^n-1)/(2^n-1)",
                              "(-2)^n-1", "2^n-1/n", "2^n-1+sqrt(2)+sqrt(3)-sqrt(5)"}) {
        EXPECT_TRUE(meaningOf(typed).comparable()) << typed;
        EXPECT_NE(meaningOf(typed), meaningOf("2^n-1")) << typed;
    }
}

TEST(TypedFormulas, FollowTheUsualOrderOfOperations) {
    for (const auto& [typed, value] : {std::pair{"2^3^2", "512"},
                                       {"5+-2^2", "1"},
                                       {"8/2/2", "2"},
                                       {"9-3-2", "4"},
                                       {"8*2^-2", "2"},
                                       {"1,023+1", "1024"},
                                       {"1,023.5*2", "2047"},
                                       {"27^(2/3)", "9"},
                                       {"(1/8)^(-1/3)", "2"},
                                       {"(((1+√5)/2)^10-((1-√5)/2)^10)/√5", "55"},
                                       {"0^0", "1"},
                                       {"0^2", "0"},
                                       {"2⁶⁴-1", "18446744073709551615"}})
        EXPECT_EQ(meaningOf(typed).count(), Count::parse(value)) << typed;
}

/// A formula in #, and its value where # is 3.
std::pair<std::string, std::int64_t> randomFormula(std::mt19937& random, int depth) {
    const auto number = static_cast<std::int64_t>(random() % 4 + 1);
    if (depth == 0)
        return std::array<std::pair<std::string, std::int64_t>, 3>{
            {{std::to_string(number), number},
             {"#", 3},
             {std::to_string(number) + "^(#-1)", number * number}}}
            .at(random() % 3);
    const auto [left, first] = randomFormula(random, depth - 1);
    const auto [right, second] = randomFormula(random, depth - 1);
    if (number == 1)
        return {'(' + left + ")(" + right + ')', first * second};
    return number == 2 ? std::pair(left + "-(" + right + ')', first - second)
                       : std::pair(left + '+' + right, first + second);
}

TEST(TypedFormulas, AgreeWithMachineArithmetic) {
    std::mt19937 random(15);
    for (int round = 0; round < 100; ++round) {
        const auto [formula, value] = randomFormula(random, 2);
        EXPECT_EQ(meaningOf(text::replaceAll(formula, "#", "3")), meaningOf(std::to_string(value)))
            << formula;
        const std::string general = '(' + text::replaceAll(formula, "#", "n") + ')';
        EXPECT_EQ(meaningOf(general + "(n+1)"), meaningOf(text::replaceAll("#+n#", "#", general))) << formula;
    }
}

TEST(TypedFormulas, RefuseNonsenseAndWhatIsPastTheLimits) {
    for (const char* typed :
         {"", "2^", "(1", "1)", "7 7", "1.", "1.2.3", "sqrt", "n+k", "H", "two", "1=", "\xff"})
        EXPECT_FALSE(readFormula(typed)) << typed;
    EXPECT_FALSE(readFormula(std::string(5000, '(')));
    for (const char* typed :
         {"1/0", "1/(1/0)", "(1/0)^0", "1/(n-n)", "n^n", "(2^n)^n", "9^9^9^9", "2^257", "2^(n+10^70)",
          "(n+1)^99", "sqrt(n+1)", "sqrt(-4)", "(2^127-1)^n", "0^n", "H(H(n))", "0*(1/0)"})
        EXPECT_FALSE(meaningOf(typed).comparable()) << typed;
}

TEST(Marking, TakesASumForANumber) {
    for (const auto& [id, typed, reply] : {std::tuple{"counting/predict", "7+1+7", "Yes"},
                                           {"counting/predict", "7+7", "Disc 4 needs a move"},
                                           {"counting/predict", "3*3", "Too few"},
                                           {"counting/predict", "15/2", "whole number"},
                                           {"counting/predict", "1,5", "whole number"},
                                           {"counting/predict", "7.5*2", "Yes"},
                                           {"counting/predict", "H(4)", "until no H is left"},
                                           {"counting/ten-discs", "2^10-1", "Yes"},
                                           {"counting/ten-discs", "1 023", "Yes"},
                                           {"counting/ten-discs", "2^n-1", "until no n is left"}}) {
        Exercise exercise(stepCalled(id));
        exercise.answer(typed, {});
        EXPECT_THAT(said(exercise), testing::HasSubstr(reply)) << typed;
    }
}

TEST(Marking, BuildsTheInductionAndRefusesTheLineBefore) {
    Exercise exercise(stepCalled("proof/step"));
    for (const auto& [typed, reply] : {std::pair{"H(k+1)", "Add up"},
                                       {"2H(n)+1", "letter k"},
                                       {"H_k+1+H_k", "Yes"},
                                       {"2H(k)+1", "until no H is left"},
                                       {"1+2(2^k-1)", "Yes"},
                                       {"2(2^k-1)+1", "not multiplied out"},
                                       {"2(4^k-1)/(2^k+1)+1", "not multiplied out"},
                                       {"2*2^k-2+1", "Yes"},
                                       {"2(2^k-0.5)", "can be shorter"},
                                       {"2^(k+1)-2+1", "can be shorter"}}) {
        exercise.answer(typed, {});
        EXPECT_THAT(said(exercise), testing::HasSubstr(reply)) << typed;
    }
    EXPECT_EQ(toPlainText(shown(exercise).working.lines.at(1).right), "= 2(2^k - 1) + 1");
    EXPECT_EQ(toPlainText(shown(exercise).working.lines.at(3).right), "= ?");
    EXPECT_EQ(shown(exercise).working.dominoes, Dominoes::supposed);
    exercise.answer("2^(k+1)-1", {});
    EXPECT_EQ(shown(exercise).working.dominoes, Dominoes::next);
}

} // namespace
} // namespace hanoi::lesson
