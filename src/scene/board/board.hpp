#pragma once

#include <optional>
#include <vector>

#include "play/snapshot.hpp"
#include "scene/board/layout.hpp"
#include "scene/board/marks.hpp"
#include "scene/theme.hpp"

namespace hanoi::scene {

/// What a board shows.
struct Board {
    Rules rules;
    Position position;
    std::vector<Peg> goalPegs;
    std::optional<Held> held;
    Marks marks;
    std::vector<std::string> captions; ///< one for each peg, or none
    std::size_t block = 1;             ///< the discs that disc 1 stands for
    bool golden = false;
    bool closeUp = false;    ///< see Extras
    bool ghostTower = false; ///< on the goal, to show it without words
    std::optional<Move> cue;

    bool operator==(const Board&) const = default;
};

Board boardOf(const Snapshot& game);

/// With each disc of a block on its own.
Position wholePosition(const Board& board);

Layout layoutOf(const Board& board, Size size);

/// What changes from frame to frame.
struct Pose {
    std::vector<Spot> spots; ///< smallest disc first
    std::optional<Peg> aim;
    bool focusRing = false;
};

Scene drawBoard(const Board& board, const Pose& pose, const Layout& layout, const Theme& theme);

} // namespace hanoi::scene
