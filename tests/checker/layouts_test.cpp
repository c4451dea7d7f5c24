#include "layouts.hpp"

#include <algorithm>
#include <iomanip>

#include "checking.hpp"
#include "core/text.hpp"
#include "support/brute_force.hpp"
#include "support/property.hpp"
#include "support/values.hpp"

namespace hanoi::test {
namespace {

std::string inLayout(std::string_view moves, const Layout& layout) {
    return std::string(layout.before) + written(moves, layout.form, layout.pegNames) +
           std::string(layout.after);
}

std::string optionsFor(const Puzzle& puzzle, const Layout& layout) {
    const auto names = text::split(layout.pegNames, ',');
    const std::vector<std::string> used(names.begin(),
                                        names.begin() + static_cast<int>(puzzle.rules().pegCount()));
    return "--puzzle " + toCode(puzzle) + " --peg-names " + text::join(used, ",");
}

/// Discs are seen to count from 0 only where the smallest moves, and more than a slip would make it.
bool showsItsNumbering(std::string_view moves, const Layout& layout) {
    return layout.form.find("{d0}") == std::string_view::npos ||
           std::ranges::count(moves, '1') >= std::max<std::ptrdiff_t>(1, std::ranges::count(moves, '2'));
}

TEST(Layouts, NeedNoOptions) {
    const std::string fourDiscs = solved(Puzzle::standard(4));
    for (const Layout& layout : layouts) {
        EXPECT_EQ(outcome(inLayout(threeDiscs, layout)), "optimal 7") << layout.form;
        EXPECT_EQ(outcome(inLayout(fourDiscs, layout)), "optimal 15") << layout.form;
        EXPECT_EQ(outcome(inLayout("1AB 2AC 1BC", layout)), "optimal 3") << layout.form;
    }
}

TEST(Layouts, HoldAListOfOneMove) {
    for (const Layout& layout : layouts)
        EXPECT_EQ(outcome(inLayout("1AC", layout), optionsFor(Puzzle::standard(1), layout)), "optimal 1")
            << layout.form;
}

TEST(Layouts, HoldAListThatIsLongerThanWhatIsKept) {
    const std::string moves = solved(Puzzle::standard(12));
    for (const Layout& layout : layouts)
        EXPECT_EQ(outcome(inLayout(moves, layout)), "optimal 4095") << layout.form;
}

RC_GTEST_PROP(Layouts, AnySolutionReadsBackTheSame, ()) {
    const Puzzle puzzle = anyPuzzle(anyNumber(2, 4), anyNumber(3, 4));
    const Layout& layout = layouts.at(anyNumber(0, layouts.size() - 1));
    const std::string moves = solved(puzzle);
    RC_PRE(bruteForceDistance(puzzle) >= 3U && showsItsNumbering(moves, layout));
    RC_LOG() << optionsFor(puzzle, layout) << '\n' << inLayout(moves, layout);

    const auto judged = checkText(inLayout(moves, layout), checkOptions(optionsFor(puzzle, layout)));
    RC_ASSERT(outcome(judged) == "optimal " + std::to_string(bruteForceDistance(puzzle)));
    std::string read;
    for (const auto& [disc, move] : judged->replay.moves)
        read += std::to_string(numberOf(disc)) + letterOf(move.from) + letterOf(move.to) + ' ';
    RC_ASSERT(read == moves);
}

/// The outcome by the rules written afresh, on a position as letters.
std::string independentOutcome(const Puzzle& puzzle, const std::vector<std::string>& moves, bool namesDiscs) {
    std::string at = std::string(text::split(toCode(puzzle), '/')[2]);
    for (std::size_t made = 0; made < moves.size(); ++made) {
        const std::string& move = moves[made];
        const auto top = at.rfind(move[1]);
        std::string next = at;
        if (top != std::string::npos)
            next[top] = move[2];
        const auto reachable = neighbours(puzzle.rules(), at);
        const bool wrongDisc = namesDiscs && at.size() - top != static_cast<std::size_t>(move[0] - '0');
        if (wrongDisc || std::ranges::find(reachable, next) == reachable.end())
            return "illegal " + std::to_string(made);
        at = next;
    }
    return (puzzle.isGoal(position(at)) ? "optimal " : "unfinished ") + std::to_string(moves.size());
}

RC_GTEST_PROP(Layouts, AnyCorruptedMoveIsCaughtWhereAReplayCatchesIt, ()) {
    const std::size_t pegs = anyNumber(3, 4);
    const Puzzle puzzle = anyPuzzle(anyNumber(3, 4), pegs);
    const Layout& layout = layouts.at(anyNumber(0, layouts.size() - 1));
    RC_PRE(bruteForceDistance(puzzle) >= 5U);
    const std::string solution = solved(puzzle);
    const auto parts = text::split(text::trim(solution), ' ');
    std::vector<std::string> moves(parts.begin(), parts.end());
    std::string& victim = moves[anyNumber(0, moves.size() - 1)];
    const std::size_t part = anyNumber(0, 2);
    victim[part] = static_cast<char>(part == 0 ? '1' + anyNumber(0, 4) : 'A' + anyNumber(0, pegs - 1));
    RC_PRE(showsItsNumbering(text::join(moves, " "), layout));
    const std::string list = inLayout(text::join(moves, " "), layout);
    RC_LOG() << optionsFor(puzzle, layout) << '\n' << list;

    const std::string found = outcome(list, optionsFor(puzzle, layout));
    const bool namesDiscs = layout.form.find("{d") != std::string_view::npos;
    RC_ASSERT(found.substr(0, found.find(" at line")) == independentOutcome(puzzle, moves, namesDiscs));
}

/// Ways to spoil the form of one move, or to word it otherwise.
std::vector<std::string> spoiled(std::string_view form) {
    const std::string whole(form);
    const std::size_t lineEnd = whole.find_first_of("\r\n", whole.find("{t}"));
    const std::string end = lineEnd == std::string::npos ? ". " : whole.substr(lineEnd, 1);
    const std::string disc = whole.find("{d0}") == std::string::npos ? "{d}" : "{d0}";
    std::vector<std::string> forms{"Now take disk " + disc + " off {f} and drop it onto {t}" + end,
                                   "Disk " + disc + " goes to {t}" + end};
    for (const auto& [old, replacement] : {std::pair{"{f}", "#REF!"},
                                           {"{t}", "#REF!"},
                                           {"{d}", "#REF!"},
                                           {"{n}", "#REF!"},
                                           {"{f}", ""},
                                           {"{t}", ""},
                                           {"{t}", "?"},
                                           {"from", "form"},
                                           {" to ", " ot "},
                                           {"disk", "dsik"},
                                           {"Move", "Mvoe"}}) {
        // Without its "1", a "1.0" would be a 0.
        const std::string changed =
            text::replaceAll(text::replaceAll(whole, old + std::string(".0"), old), old, replacement);
        // These are well-formed: a move to peg #3, and a numbered picture with an arrow for a bullet.
        const bool meansAnother = (changed.ends_with(" #{n}\n") && old == std::string_view("{t}")) ||
                                  changed.starts_with(" -> {t}   [");
        if (changed != whole && !meansAnother)
            forms.push_back(changed);
    }
    return forms;
}

TEST(Layouts, WithOneMoveSpoiledNameItsLineOrAreReadRightly) {
    const auto moves = text::split(threeDiscs, ' ');
    const auto lineAfter = [](std::string_view list) {
        return std::ranges::count(text::plainLineEnds(list), '\n') + 1;
    };
    for (const Layout& layout : layouts)
        for (const std::string& form : spoiled(layout.form))
            for (std::size_t victim = 0; victim < moves.size(); ++victim) {
                std::string list(layout.before);
                std::vector<std::string> allowed{"optimal 7"};
                if (layout.form.find_first_of("\r\n") == std::string_view::npos)
                    allowed.emplace_back("unreadable"); // the list has only one line
                for (std::size_t i = 0; i < moves.size(); ++i) {
                    auto line = lineAfter(list);
                    const std::string own(i == victim ? form : layout.form);
                    list += written(moves[i], text::replaceAll(own, "{n}", std::to_string(i + 1)),
                                    layout.pegNames);
                    for (; i == victim && line <= lineAfter(list.substr(0, list.size() - 1)); ++line)
                        allowed.push_back("unreadable at line " + std::to_string(line));
                }
                const std::string found =
                    outcome(list.append(layout.after) += '\n', optionsFor(Puzzle::standard(3), layout));
                EXPECT_EQ(std::ranges::count(allowed, found), 1)
                    << "spoiled " << victim << ": " << found << ": " << std::quoted(text::printable(form))
                    << " in " << std::quoted(text::printable(layout.form));
            }
}

RC_GTEST_PROP(Layouts, ReadTheSameInPiecesOfAnySize, ()) {
    const Layout& layout = layouts.at(anyNumber(0, layouts.size() - 1));
    const std::string list =
        "Let me see.\r\n<answer>\r\n" + inLayout("1AC 2AB 1CB 3AB", layout) + "</answer>\n";
    Checker checker({});
    for (std::string_view rest = list; !rest.empty();) {
        const std::string_view piece = rest.substr(0, anyNumber(1, 9));
        checker.feed(piece);
        rest.remove_prefix(piece.size());
    }
    RC_ASSERT(outcome(checker.finish()) == outcome(list));
}

} // namespace
} // namespace hanoi::test
