#include <algorithm>
#include <numeric>

#include "notation/values.hpp"
#include "print/drawing.hpp"
#include "solver/scramble.hpp"
#include "solver/solver.hpp"
#include "words/print.hpp"

namespace hanoi::paper {

namespace {

/// So many of the numbers from `least` to `most`, in their order.
std::vector<std::size_t> drawSome(std::size_t count, std::size_t least, std::size_t most, Random& random) {
    std::vector<std::size_t> numbers(most - least + 1);
    std::iota(numbers.begin(), numbers.end(), least);
    random.shuffle(numbers);
    numbers.resize(count);
    std::ranges::sort(numbers);
    return numbers;
}

Move drawMove(Random& random) {
    const std::size_t from = random.index(3);
    return {pegAt(from), pegAt((from + 1 + random.index(2)) % 3)};
}

Worksheet::Column columnFor(std::size_t discs, RuleSet rules) {
    const Puzzle tower = Puzzle::standard(discs, Rules(rules, 3));
    return {discs, Solver(tower).distance(tower.start()).value().moves, false};
}

void drawPlay(Worksheet& sheet, Random& random) {
    sheet.endings = {drawEnding(3, random)};
    while (sheet.endings.size() < 2)
        if (auto other = drawEnding(3, random); other != sheet.endings.front())
            sheet.endings.push_back(std::move(other));
}

/// Taller towers than any in the table of moves, whose answers they would give away.
void drawStory(Worksheet& sheet, Random& random) {
    for (const std::size_t discs : drawSome(3, 13, 24, random))
        sheet.temples.push_back(columnFor(discs, RuleSet::classic));
}

void drawSecret(Worksheet& sheet, Random& random) {
    sheet.endings.push_back(drawEnding(4, random));
    for (const std::size_t discs : drawSome(3, 3, 9, random))
        sheet.jobs.push_back({discs, drawMove(random)});
}

void drawProof(Worksheet& sheet, Random& random) {
    const std::size_t factor = 3 + 2 * random.index(9); // an even one would merge with the power
    sheet.recurrence = {factor, 1 + random.index(std::min<std::size_t>(2 * factor - 1, 15))};
}

void drawSplits(Worksheet& sheet, Random& random) {
    sheet.splitDiscs = 8 + random.index(5);
    sheet.parked = drawSome(4, sheet.splitDiscs - 7, sheet.splitDiscs - 1, random);
}

/// An odd move is the smallest disc's, so the stack is at its deepest.
void drawTrace(Worksheet& sheet, Random& random) {
    const std::size_t discs = 4 + random.index(2);
    const Move move = drawMove(random);
    sheet.trace = {{discs, move}, 3 + 2 * random.index((std::size_t{1} << (discs - 1)) - 1)};
}

void drawAdjacent(Worksheet& sheet, Random& random) {
    const Position goal = Position::tower(3, random.index(2) == 0 ? Peg::a : Peg::c);
    const Puzzle solved(Rules(RuleSet::adjacent, 3), goal, {goal});
    const Count length = 5 + random.below(5);
    const Puzzle puzzle = scramblerFor(solved, length).value()(random).value();
    sheet.adjacentEndings = {{puzzle, shortestMoves(puzzle)}};
    for (const std::size_t discs : drawSome(4, 3, 9, random))
        sheet.adjacentTable.push_back(columnFor(discs, RuleSet::adjacent));
}

/// Each chapter must have more than `mostCopies` different sheets.
void drawChapter(std::string_view id, Worksheet& sheet, Random& random) {
    if (id == "play")
        drawPlay(sheet, random);
    else if (id == "story")
        drawStory(sheet, random);
    else if (id == "secret")
        drawSecret(sheet, random);
    else if (id == "counting")
        sheet.table = drawTable(random);
    else if (id == "proof")
        drawProof(sheet, random);
    else if (id == "patterns")
        sheet.moves = drawMoves(random);
    else if (id == "fourth-peg")
        drawSplits(sheet, random);
    else if (id == "code")
        drawTrace(sheet, random);
    else if (id == "alone")
        drawAdjacent(sheet, random);
}

} // namespace

std::vector<Worksheet> worksheetsFor(std::uint64_t seed, const lesson::Route& taught, std::size_t copies) {
    Random random(seed);
    std::vector<Worksheet> sheets;
    while (sheets.size() < copies) {
        Worksheet sheet{.seed = seed, .taught = words::paper::routeName(taught)};
        for (const std::size_t chapter : lesson::chaptersOn(taught))
            drawChapter(lesson::chapters()[chapter].id, sheet, random);
        if (std::ranges::count(sheets, sheet) == 0)
            sheets.push_back(std::move(sheet));
    }
    return sheets;
}

Result<std::string> worksheetFile(std::uint64_t seed, const std::optional<std::string>& chapters,
                                  const std::optional<std::string>& copies, bool key) {
    if (!chapters && !copies)
        return toHtml(std::vector{worksheetFor(seed)}, key);
    HANOI_TRY(taught, chapters ? lesson::routeNamed(*chapters) : lesson::wholeLesson());
    HANOI_TRY(count, parseSize("--copies", copies.value_or("1"), 1, mostCopies));
    return toHtml(worksheetsFor(seed, taught, count), key);
}

} // namespace hanoi::paper
