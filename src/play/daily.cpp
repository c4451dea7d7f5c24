#include "play/daily.hpp"

#include <array>

namespace hanoi {

namespace {

/// The puzzles of one day of the week. No two families share a length, so none shares a puzzle.
struct Family {
    RuleSet rules;
    std::size_t pegs;
    std::size_t discs;
    bool toAPicture; ///< else to a tower
    std::size_t fewest;
    std::size_t most;
};

constexpr std::array<Family, 7> familiesFromMonday{{{RuleSet::classic, 3, 4, false, 8, 12},
                                                    {RuleSet::classic, 4, 6, false, 13, 16},
                                                    {RuleSet::classic, 3, 5, false, 17, 23},
                                                    {RuleSet::classic, 3, 5, true, 24, 31},
                                                    {RuleSet::adjacent, 3, 4, true, 32, 43},
                                                    {RuleSet::classic, 3, 6, false, 44, 58},
                                                    {RuleSet::cyclic, 3, 5, false, 59, 80}}};

/// A position as a number, with a digit for each disc's peg and the smallest disc lowest.
using Numbered = std::size_t;

std::size_t positionsOf(const Family& family) {
    std::size_t count = 1;
    for (std::size_t disc = 0; disc < family.discs; ++disc)
        count *= family.pegs;
    return count;
}

Position positionNumbered(Numbered number, const Family& family) {
    Position position = Position::tower(family.discs, Peg::a);
    for (std::size_t disc = 1; disc <= family.discs; ++disc, number /= family.pegs)
        position.place(discNumbered(disc), pegAt(number % family.pegs));
    return position;
}

/// Searches back from the goal, on bare numbers: a long streak asks for hundreds of days at once.
std::vector<std::size_t> distancesTo(Numbered goal, const Family& family) {
    constexpr std::size_t unreached = SIZE_MAX;
    const Rules rules(family.rules, family.pegs);
    std::vector<std::size_t> distances(positionsOf(family), unreached);
    distances[goal] = 0;
    std::vector<Numbered> queue{goal};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Numbered here = queue[next];
        unsigned covered = 0; // the pegs that have a smaller disc
        for (std::size_t digit = 1; digit < distances.size(); digit *= family.pegs) {
            const std::size_t to = here / digit % family.pegs;
            for (std::size_t from = 0; from < family.pegs; ++from) {
                const Numbered before = here - to * digit + from * digit;
                if ((covered & (1U << from | 1U << to)) == 0 && distances[before] == unreached &&
                    rules.allows({pegAt(from), pegAt(to)})) {
                    distances[before] = distances[here] + 1;
                    queue.push_back(before);
                }
            }
            covered |= 1U << to;
        }
    }
    return distances;
}

/// Counts through every number below `size` before it repeats one, since the prime is larger than any size.
std::size_t scattered(std::size_t turn, std::size_t size) {
    constexpr std::size_t prime = 7919;
    return turn % size * prime % size;
}

} // namespace

/// Week by week a family goes through its goals, and each time round takes every goal's next start. It has
/// more than 53 pictures, or more than 53 starts for its towers, so a puzzle does not return within a year.
DailyPuzzle dailyPuzzle(Day day) {
    const auto days = static_cast<std::size_t>((day - firstDay).count()); // which was a Monday
    const Family& family = familiesFromMonday.at(days % 7);
    const std::size_t week = days / 7;
    const std::size_t positions = positionsOf(family);
    const std::size_t goals = family.toAPicture ? positions : family.pegs;
    const Numbered goal = scattered(week, goals) * ((positions - 1) / (goals - 1));

    const std::vector<std::size_t> distances = distancesTo(goal, family);
    std::vector<Numbered> starts;
    for (Numbered start = 0; start < positions; ++start)
        if (family.fewest <= distances[start] && distances[start] <= family.most)
            starts.push_back(start);
    const Numbered start = starts.at(scattered(week / goals + goal, starts.size()));
    return {
        {Rules(family.rules, family.pegs), positionNumbered(start, family), {positionNumbered(goal, family)}},
        distances[start]};
}

} // namespace hanoi
