#pragma once

#include "fullscreen/canvas.hpp"
#include "scene/board/layout.hpp"

namespace hanoi::fullscreen {

/// Where the parts of a board are, for drawing and for finding what was clicked. The areas of parts count
/// half rows, as Canvas::fillHalves() does.
class BoardShape {
public:
    /// The largest board that fits, if any does. Only solid discs can be thicker than one row.
    static std::optional<BoardShape> fit(const Area& room, std::size_t pegs, std::size_t discs, bool solid);

    /// The least room that fit() accepts.
    static Area leastRoom(std::size_t pegs, std::size_t discs);

    [[nodiscard]] Area base() const;
    [[nodiscard]] Area pole(Peg peg) const;
    [[nodiscard]] Area disc(Disc disc, scene::Spot spot) const;

    /// In whole rows, from a held disc down to the base.
    [[nodiscard]] Area column(Peg peg) const;
    [[nodiscard]] Place label(Peg peg) const;
    [[nodiscard]] Place abovePole(Peg peg) const;

    /// The middle of a cell as a point of the same board in another layout, where the pointer's gestures are
    /// read. A row above or below the board counts as the nearest.
    [[nodiscard]] scene::Point pointIn(const scene::Layout& layout, Place place) const;

private:
    BoardShape(const Area& room, int pegs, int discs, int thickness);

    [[nodiscard]] int xOf(double across) const;
    [[nodiscard]] int rise() const { return discs_ * thickness_ + lift_; }

    int pegs_;
    int discs_;
    int thickness_; // of a disc
    int columnWidth_;
    int left_;
    int step_ = 0;      // from the width of one disc to the next
    int narrowest_ = 0; // the width of disc 1
    int lift_ = 0;      // from the top of a whole tower to a held disc
    int floor_ = 0;
    int labelRow_ = 0;
    bool fits_ = false;
};

} // namespace hanoi::fullscreen
