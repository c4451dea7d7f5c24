#include "words/game.hpp"

#include <gmock/gmock.h>

#include "notation/puzzles.hpp"
#include "play/session.hpp"
#include "words/board.hpp"
#include "words/coach.hpp"
#include "words/new_game.hpp"
#include "words/numbers.hpp"
#include "words/records.hpp"
#include "words/review.hpp"
#include "words/watch.hpp"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

Setup freePlay(std::string_view code) {
    return Setup::freePlay(parseCode(code).value()).value();
}

/// What is said about the last event of a game, whose pegs are picked by their letters.
std::string lastWords(const Setup& setup, std::string_view picks, std::string_view name = {}) {
    Session session(setup);
    Events events{event::Started{}};
    for (const char letter : picks)
        if (letter != ' ')
            events = session.handle(intent::Pick{pegAt(static_cast<std::size_t>(letter - 'A'))}, {});
    const words::Message message = words::narrate(events.back(), session.view({}), name);
    return message.headline + " | " + message.detail;
}

TEST(Numbers, AreGroupedInThrees) {
    EXPECT_EQ(words::grouped(0), "0");
    EXPECT_EQ(words::grouped(999), "999");
    EXPECT_EQ(words::grouped(1000), "1,000");
    EXPECT_EQ(words::grouped(123'456), "123,456");
    EXPECT_EQ(words::grouped(Count::powerOfTwo(64) - 1), "18,446,744,073,709,551,615");
}

TEST(Numbers, AreRoundedPastThirtyDigits) {
    EXPECT_EQ(words::grouped(Count::powerOfTwo(99)), "633,825,300,114,114,700,748,351,602,688");
    EXPECT_EQ(words::grouped(Count::powerOfTwo(100)), "about 1.27 x 10^30");
    EXPECT_EQ(words::grouped(Count::powerOfTwo(10'000)), "about 2.00 x 10^3010");
    EXPECT_EQ(words::grouped(Count::parse(std::string(31, '9')).value_or(0)), "about 1.00 x 10^31");
}

TEST(Numbers, HaveProperPlurals) {
    EXPECT_EQ(words::moves(0), "0 moves");
    EXPECT_EQ(words::moves(1), "1 move");
    EXPECT_EQ(words::discs(1), "1 disc");
    EXPECT_EQ(words::discs(10'000), "10,000 discs");
}

TEST(Numbers, ClockShowsHoursOnlyWhenThereAreSome) {
    EXPECT_EQ(words::clock(12'999ms), "0:12");
    EXPECT_EQ(words::clock(59min + 59s), "59:59");
    EXPECT_EQ(words::clock(1h + 2min + 3s), "1:02:03");
    EXPECT_EQ(words::clock(100h), "100:00:00");
}

TEST(GameWords, StateEveryKindOfGoal) {
    EXPECT_EQ(words::goal(Puzzle::standard(3)), "Move the tower to C");
    EXPECT_EQ(words::goal(freePlay("classic/4/AA/BB,CC,DD").puzzle()), "Move the tower to B, C or D");
    EXPECT_EQ(words::goal(freePlay("classic/3/AB/CC").puzzle()), "Gather all the discs on C");
    EXPECT_EQ(words::goal(freePlay("classic/3/AA/BC").puzzle()), "Reach the position BC");
    EXPECT_EQ(lastWords(hanoi::Setup::challenge(Level::two), ""),
              "Move the tower to A or C. | You have 15 moves.");
}

TEST(GameWords, TellAPerfectWinFromAnother) {
    const auto oneDisc = freePlay("classic/3/A/C");
    EXPECT_EQ(lastWords(oneDisc, "AC", "{Zoë}"),
              "Congratulations, {Zoë}: a perfect game! | You won in 1 move, the fewest possible.");
    EXPECT_EQ(lastWords(oneDisc, "AB BC"), "Congratulations! | You won in 2 moves. It can be done in 1.");
    EXPECT_EQ(lastWords(oneDisc, "AB"), "The tower is on B, but the goal is C. | Keep going!");
}

TEST(GameWords, NameThePuzzlesOfRecords) {
    EXPECT_EQ(words::describe(hanoi::Setup::challenge(Level::two).puzzle()), "Challenge, level 2: 4 discs");
    EXPECT_EQ(words::describe(freePlay("classic/4/AA/BB,CC,DD").puzzle()),
              "Classic, 2 discs, 4 pegs, from A to B, C or D");
}

TEST(GameWords, AHintSaysWhenTheWinIsOutOfReach) {
    Session session(hanoi::Setup::challenge(Level::one));
    for (const Peg peg : {Peg::b, Peg::c, Peg::c, Peg::a})
        session.handle(intent::Pick{peg}, {});
    const Event hinted = session.handle(intent::AskHint{}, {}).back();
    EXPECT_THAT(words::narrate(hinted, session.view({}), "").detail, testing::HasSubstr("too few moves"));
}

TEST(GameWords, NeverCallAnAssistedWinPerfect) {
    Session session(freePlay("classic/3/A/C"));
    for (const Intent& intent : {Intent(intent::AskHint{}), {intent::Pick{Peg::a}}, {intent::Pick{Peg::c}}})
        session.handle(intent, {});
    EXPECT_EQ(words::narrate(event::Solved{}, session.view({}), "").whole(),
              "Congratulations! You won in 1 move, the fewest possible, with help. Now try it alone!");
}

TEST(GameWords, NeverCallAReviewBeyondRangeWhileItIsJudged) {
    EXPECT_EQ(words::summarise({.replay = {Puzzle::standard(1)}, .pending = true}).detail,
              std::string(words::judging));
}

TEST(GameWords, ExplainEveryRefusal) {
    const Rules rules(RuleSet::adjacent);
    const Position position = freePlay("adjacent/3/AAB/CCC").puzzle().start();
    const auto why = [&](Peg from, Peg to, std::optional<Disc> named = {}) {
        return words::explain(rules.judge(position, {from, to}, named).error(), rules);
    };
    EXPECT_EQ(why(Peg::a, pegAt(3)), "There is no peg D: the pegs are A to C.");
    EXPECT_EQ(why(pegAt(4), Peg::a), "There is no peg E: the pegs are A to C.");
    EXPECT_EQ(why(Peg::a, Peg::b, discNumbered(9)), "There is no disc 9.");
    EXPECT_EQ(why(Peg::c, Peg::b), "Peg C is empty: there is no disc to take.");
    EXPECT_EQ(why(Peg::a, Peg::b, discNumbered(1)), "Disc 1 is not on A.");
    EXPECT_EQ(why(Peg::a, Peg::b, discNumbered(3)), "Disc 3 can't move: disc 2 is on top.");
    EXPECT_EQ(why(Peg::a, Peg::a), "Disc 2 is on A already.");
    EXPECT_EQ(why(Peg::a, Peg::c), "Disc 2 can't go from A to C. A disc moves only to a neighbouring peg.");
    EXPECT_EQ(why(Peg::a, Peg::b), "Disc 2 can't go on disc 1: it is larger.");
}

TEST(GameWords, IncludeTheRuleOfAVariant) {
    const auto cyclic = freePlay("cyclic/3/AA/CC");
    EXPECT_THAT(words::rule(cyclic.puzzle().rules()), testing::HasSubstr("one peg to the right"));
    EXPECT_THAT(words::howToPlay(cyclic), testing::Contains(testing::HasSubstr("one peg to the right")));
    EXPECT_EQ(words::rule(Rules()), "One disc at a time. Never a larger disc on a smaller one.");
}

} // namespace
} // namespace hanoi
