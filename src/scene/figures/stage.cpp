#include "scene/figures/stage.hpp"

#include <algorithm>

#include "scene/figures/counts.hpp"
#include "scene/figures/map.hpp"
#include "scene/figures/recursion.hpp"
#include "scene/figures/working.hpp"
#include "words/lesson.hpp"

namespace hanoi::scene {

namespace {

using lesson::Companion;

/// In units. Below it a figure is scaled down as a whole.
constexpr Size smallestFigure{280, 100};

void showCalls(Board& board, const lesson::CallTree& calls) {
    board.goalPegs.clear();
    for (const Peg peg : board.rules.pegs())
        board.captions.emplace_back(words::role(peg, calls));
    const auto call = std::ranges::find_if(calls.rows, &lesson::Call::current);
    if (call == calls.rows.end() || !board.marks.discs.empty())
        return;
    if (call->tower)
        board.marks.outlined = call->largest;
    if (call->made == 0 && !board.held)
        board.marks.arrows.push_back({call->move});
}

} // namespace

Board boardOf(const lesson::StageView& view) {
    const Puzzle& puzzle = view.stage.puzzle;
    Board board = view.game ? boardOf(*view.game) : Board{puzzle.rules(), view.position, puzzle.goalPegs()};
    board.golden = view.stage.golden;
    board.closeUp = true;
    if (view.calls)
        showCalls(board, *view.calls);
    // Such a board goes with a question, which the arrow would answer.
    if (view.stage.mode == lesson::Stage::Mode::still && view.stage.companion != Companion::calls)
        board.marks.arrows.clear();
    if (view.game && view.stage.block) {
        board.block = puzzle.discs() - 1;
        board.marks.outlined = Disc::smallest;
        board.marks.notes.clear(); // they would number the discs as the game of two does
    }
    return board;
}

double companionHeight(const lesson::StageView& view, double width, double unit) {
    switch (view.stage.companion) {
    case Companion::none: return 0;
    case Companion::calls: {
        // For the deepest moment, so that the board keeps its size.
        const std::size_t levels = std::min(view.stage.depth, view.stage.puzzle.discs() - 1);
        return unit * (28 + std::max(4 * callRowHeight, 25 * static_cast<double>(1 + 3 * levels)));
    }
    case Companion::map: return std::min(width * 0.8, 320 * unit);
    case Companion::splits: return 220 * unit;
    case Companion::working: return workingHeight(view.stage.working) * unit;
    case Companion::table: return 150 * unit;
    default: return 180 * unit;
    }
}

Scene drawCompanion(const lesson::StageView& view, Size size, double unit, const Theme& theme) {
    unit = std::min({unit, size.width / smallestFigure.width, size.height / smallestFigure.height});
    if (unit <= 0)
        return {};
    Figure figure{{0, 0, size.width, size.height}, unit, theme};
    const Companion shown = view.stage.companion;
    const Puzzle& puzzle = view.stage.puzzle;
    if (shown == Companion::calls && view.calls)
        drawCalls(figure, *view.calls);
    else if (shown == Companion::terms && view.calls)
        drawTerms(figure, *view.calls);
    else if (shown == Companion::table)
        drawTable(figure, view.table);
    else if (shown == Companion::binary)
        drawCounter(figure, view.moves, puzzle.discs());
    else if (shown == Companion::map && hasMap(puzzle.rules(), puzzle.discs()))
        drawMap(figure, puzzle.rules(), view.path);
    else if (view.temple)
        drawTemple(figure, *view.temple);
    else if (shown == Companion::splits)
        drawSplits(figure, view.splits);
    else if (shown == Companion::working)
        drawWorking(figure, view.working, view.stage.working.lines.size());
    return std::move(figure.scene);
}

} // namespace hanoi::scene
