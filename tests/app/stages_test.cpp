#include "app/stages.hpp"

#include <set>

#include "app/links.hpp"
#include "support/brute_force.hpp"
#include "using_app.hpp"

namespace hanoi::app {
namespace {

using Way = std::vector<std::string>; ///< positions, from the start to a goal
using testing::ElementsAre;

/// Every shortest solution, by brute force.
std::vector<Way> shortestWays(const Puzzle& puzzle) {
    const auto distances = test::distancesFrom(puzzle.rules(), toText(puzzle.start()));
    std::multimap<std::string, std::string> before;
    for (const auto& [position, distance] : distances)
        for (const std::string& next : test::neighbours(puzzle.rules(), position))
            if (distances.at(next) == distance + 1)
                before.emplace(next, position);
    std::vector<Way> ways;
    Way way(test::bruteForceDistance(puzzle) + 1);
    const std::function<void(const std::string&)> walkBack = [&](const std::string& position) {
        way[distances.at(position)] = position;
        if (distances.at(position) == 0)
            ways.push_back(way);
        for (auto [step, end] = before.equal_range(position); step != end; ++step)
            walkBack(step->second);
    };
    for (const Position& goal : puzzle.goals())
        if (distances.at(toText(goal)) + 1 == way.size())
            walkBack(toText(goal));
    return ways;
}

/// The pegs that a disc stands on in turn, such as "ACB".
std::string pegsOfDisc(const Way& way, std::size_t disc) {
    std::string pegs;
    for (const std::string& position : way)
        if (const char peg = position[position.size() - disc]; !pegs.ends_with(peg))
            pegs += peg;
    return pegs;
}

/// What `look` sees in each shortest solution of the stage.
template <class Look>
auto inEveryWay(std::string_view title, Look look) {
    const auto stage =
        std::ranges::find(stages(), title, [](const Stage& each) { return each.title.english; });
    std::set<decltype(look(Way()))> seen;
    for (const Way& way :
         shortestWays(stages().at(static_cast<std::size_t>(stage - stages().begin())).puzzle))
        seen.insert(look(way));
    return seen;
}

auto routesOf(std::string_view title, std::size_t disc) {
    return inEveryWay(title, [disc](const Way& way) { return pegsOfDisc(way, disc); });
}

auto after(std::string_view title, std::size_t moves) {
    return inEveryWay(title, [moves](const Way& way) { return way.at(moves); });
}

auto passesThrough(std::string_view title, const std::string& position) {
    return inEveryWay(title, [&](const Way& way) { return std::ranges::count(way, position) == 1; });
}

TEST(Stages, EachMinimumIsProvenAndEachLessonStepExists) {
    std::set<std::string> codes;
    std::set<std::string_view> ideas;
    for (const Stage& stage : stages()) {
        SCOPED_TRACE(stage.title.english);
        EXPECT_EQ(stage.minimum, test::bruteForceDistance(stage.puzzle));
        EXPECT_LE(stage.minimum, 80U);
        EXPECT_FALSE(stage.land.english.empty());
        EXPECT_EQ(hanoi::Setup::challengeOrFreePlay(stage.puzzle).value().level(), std::nullopt);
        EXPECT_TRUE(parseLink("learn/" + std::string(stage.lessonStep)));
        codes.insert(toCode(stage.puzzle));
        ideas.insert(stage.idea.english);
    }
    EXPECT_GE(stages().size(), 30U);
    EXPECT_EQ(codes.size(), stages().size());
    EXPECT_EQ(ideas.size(), stages().size());
}

TEST(Stages, TheIdeasOfTowersAreTrue) {
    EXPECT_THAT(routesOf("One disc", 1), ElementsAre("AC"));
    EXPECT_THAT(routesOf("Make way", 1), ElementsAre("ABC"));
    EXPECT_THAT(routesOf("Another flag", 1), ElementsAre("ACB"));
    EXPECT_THAT(after("Three discs", 4), ElementsAre("CBB"));
    EXPECT_THAT(after("Odd or even", 1), ElementsAre("AAAB"));
    EXPECT_THAT(routesOf("The rhythm", 1), ElementsAre("CABCABCABCABCABCA"));
    EXPECT_THAT(routesOf("Home already", 4), ElementsAre("C"));
    EXPECT_THAT(after("A clear road", 1), ElementsAre("CBBB"));
    EXPECT_THAT(after("One stray", 2), ElementsAre("CBBB"));
    EXPECT_THAT(passesThrough("Too early", "ABBB"), ElementsAre(true));
    EXPECT_THAT(after("Two flags", 9), ElementsAre("CCCC"));
}

TEST(Stages, TheIdeasOfScramblesAndPicturesAreTrue) {
    EXPECT_THAT(after("All apart", 2), ElementsAre("CBB"));
    EXPECT_THAT(after("Patience", 1), ElementsAre("ABBA"));
    EXPECT_THAT(routesOf("Look lower", 5), ElementsAre("B"));
    EXPECT_THAT(after("All wrong", 16), ElementsAre("CBBBB")) << "as late as from a tower";
    EXPECT_THAT(passesThrough("The clearing", "CAAAAA"), ElementsAre(true));
    EXPECT_THAT(after("Spread out", 4), ElementsAre("CBB"));
    EXPECT_THAT(after("Stripes", 11), ElementsAre("BCBC"));
    EXPECT_THAT(routesOf("The detour", 3), ElementsAre("ACB"));
    EXPECT_THAT(routesOf("Two roads", 4), ElementsAre("ABC", "AC"));
    EXPECT_THAT(routesOf("The hidden pass", 5), ElementsAre("ABC"));
}

TEST(Stages, TheIdeasOfOtherRulesAreTrue) {
    EXPECT_THAT(after("Room to spare", 2), ElementsAre("ABC", "ACB"));
    EXPECT_THAT(routesOf("Park a pair", 2), testing::Contains("ABD"));
    EXPECT_THAT(routesOf("Crowded docks", 6), ElementsAre("AD"));
    EXPECT_THAT(routesOf("No jumping", 2), ElementsAre("ABC"));
    EXPECT_THAT(routesOf("Next door", 3), ElementsAre("AB"));
    EXPECT_THAT(
        inEveryWay("The grand tour", [](const Way& way) { return std::set(way.begin(), way.end()).size(); }),
        ElementsAre(27));
    EXPECT_THAT(inEveryWay("A longer street", [](const Way& way) { return way.size() < 27; }),
                ElementsAre(true));
    EXPECT_THAT(routesOf("One way round", 1), ElementsAre("ABCAB"));
    EXPECT_THAT(routesOf("The long way", 2), ElementsAre("ABC"));
    EXPECT_THAT(routesOf("Musical chairs", 1), ElementsAre("CABCA"));
    EXPECT_THAT(passesThrough("The summit", "BCCC"), ElementsAre(true));
}

/// These have too many shortest solutions to list, so their ideas are held against their lengths.
TEST(Stages, TheIdeasOfParkingAreTrue) {
    const auto fewest = [](std::string_view code) { return test::bruteForceDistance(test::puzzle(code)); };
    // Four of eight discs are parked and fetched again, and the other four have three pegs.
    EXPECT_EQ(2 * fewest("classic/4/AAAA/BBBB") + fewest("classic/3/AAAA/CCCC"), 33U);
    // Three of seven are parked and fetched again, two moves each way at most, and the others have four pegs.
    EXPECT_EQ(2 * fewest("classic/5/AAA/BBB") + fewest("classic/4/AAAA/DDDD"), 19U);
}

} // namespace
} // namespace hanoi::app
