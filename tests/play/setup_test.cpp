#include "play/setup.hpp"

#include <gtest/gtest.h>

#include "play/kinds.hpp"
#include "support/values.hpp"

namespace hanoi {
namespace {

Result<Setup> setupOf(std::string_view code) {
    return Setup::freePlay(test::puzzle(code));
}

TEST(Kinds, AChallengeStartsAtLevelOneWhateverCameBefore) {
    Random random(1);
    EXPECT_EQ(hanoi::setupOf(Kind::challenge, 5, 3, random).level(), Level::one);
}

TEST(Setups, LevelsGiveTheirDiscsAndLimits) {
    EXPECT_EQ(hanoi::Setup::challenge(Level::one).puzzle(), test::puzzle("classic/3/BBB/AAA,CCC"));
    EXPECT_EQ(hanoi::Setup::challenge(Level::one).moveLimit(), 7U);
    EXPECT_EQ(hanoi::Setup::challenge(Level::two).moveLimit(), 15U);
    EXPECT_EQ(hanoi::Setup::challenge(Level::three).moveLimit(), 31U);
    EXPECT_FALSE(hanoi::Setup().moveLimit());
}

TEST(Setups, UnplayablePuzzlesAreRefused) {
    EXPECT_EQ(test::faultOf(setupOf("classic/3//")), Fault::unplayableDiscs);
    EXPECT_EQ(test::faultOf(hanoi::Setup::freePlay(Puzzle::standard(65))), Fault::unplayableDiscs);
    EXPECT_EQ(test::faultOf(setupOf("classic/7/A/G")), Fault::unplayablePegs);
    EXPECT_EQ(test::faultOf(setupOf("classic/3/AB/AB,CC")), Fault::alreadySolved);
}

TEST(Setups, AnotherSizeKeepsTheKindOfGame) {
    EXPECT_EQ(setupOf("cyclic/4/BB/DD")->larger().value().puzzle(), test::puzzle("cyclic/4/BBB/DDD"));
    EXPECT_EQ(hanoi::Setup().smaller().value().puzzle(), Puzzle::standard(2));
    EXPECT_EQ(hanoi::Setup::challenge(Level::one).larger().value().level(), Level::two);
}

TEST(Setups, EveryKindOnOfferIsOfThatKindAtAnySize) {
    Random random(1);
    for (const Kind kind : kinds)
        for (const std::size_t discs : {1U, 2U, 5U, 64U})
            EXPECT_EQ(kindOf(hanoi::setupOf(kind, discs, 3, random)), kind) << discs;
}

TEST(Setups, AScrambleStaysOneAtEverySize) {
    std::size_t discs = 2;
    for (auto setup = setupOf("classic/3/ABB/CCC")->smaller(); setup; setup = setup->larger()) {
        EXPECT_EQ(kindOf(*setup), Kind::scrambled);
        EXPECT_EQ(setup->puzzle().discs(), discs++);
    }
    EXPECT_EQ(discs, limits::playableDiscs + 1);
    EXPECT_EQ(setupOf("classic/4/AB/CD")->larger().value().puzzle(), test::puzzle("classic/4/AAB/CCD"));
}

TEST(Setups, SizesEndAtTheLimits) {
    EXPECT_FALSE(setupOf("classic/3/A/C")->smaller());
    EXPECT_FALSE(hanoi::Setup::freePlay(Puzzle::standard(limits::playableDiscs))->larger());
    EXPECT_FALSE(hanoi::Setup::challenge(Level::one).smaller());
    EXPECT_FALSE(hanoi::Setup::challenge(Level::three).larger());
}

} // namespace
} // namespace hanoi
