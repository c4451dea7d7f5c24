#include "scene/board/views.hpp"

namespace hanoi::scene {

Board boardOf(const app::PlayView& view) {
    Board board = boardOf(view.game);
    board.position = view.position;
    board.ghostTower = view.newcomer;
    board.cue = view.firstDrag;
    if (view.firstDrag && !board.held)
        board.marks.arrows.push_back({*view.firstDrag});
    return board;
}

Board boardOf(const app::ReviewView& view) {
    const Puzzle& puzzle = view.review->replay.puzzle;
    return {.rules = puzzle.rules(),
            .position = view.position,
            .goalPegs = puzzle.goalPegs(),
            .marks = marksOf(*view.review, view.moves)};
}

} // namespace hanoi::scene
