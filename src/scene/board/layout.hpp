#pragma once

#include <optional>

#include "rules/position.hpp"
#include "scene/shapes.hpp"

namespace hanoi::scene {

/// A disc's place in the board's own units, which a resize leaves alone.
struct Spot {
    double across = 0; ///< in pegs from the first
    double up = 0;     ///< in discs from the base

    bool operator==(const Spot&) const = default;
};

Spot spotOn(Peg peg, double up);

/// Where each disc of the position rests, smallest first.
std::vector<Spot> restingSpots(const Position& position);

/// The height from which a disc is clear of the pegs.
double clearHeight(std::size_t discs);

/// What a lesson's board needs more room for.
struct Extras {
    std::size_t block = 1; ///< the discs that disc 1 stands for
    bool captions = false; ///< under the pegs' letters
    bool closeUp = false;  ///< larger letters, for a board that has only a part of the window
};

/// Where the parts of a board are, for drawing and for finding what the pointer is on.
class Layout {
public:
    Layout(Size size, std::size_t pegs, std::size_t discs, Extras extras = {});

    /// 1 for a board of the size that the design was drawn at.
    [[nodiscard]] double unit() const { return unit_; }

    [[nodiscard]] Rect base() const;
    [[nodiscard]] Rect pole(Peg peg) const;
    [[nodiscard]] Rect column(Peg peg) const;
    [[nodiscard]] Rect disc(Disc disc, Spot spot) const;
    [[nodiscard]] Point label(Peg peg) const;
    [[nodiscard]] Point caption(Peg peg) const;

    /// The discs that a block is drawn as, smallest first. Any other disc is its own only layer.
    [[nodiscard]] std::vector<Rect> layers(Disc disc, Spot spot) const;

    /// The middle of the upper edge of a peg's discs.
    [[nodiscard]] Point topOfPile(const Position& position, Peg peg) const;

    [[nodiscard]] std::optional<Peg> pegUnder(Point point) const;

    /// The spot of a disc centred on the point, or the nearest at which it is in view.
    [[nodiscard]] Spot spotAt(Disc disc, Point centre) const;

private:
    [[nodiscard]] double xOf(double across) const { return left_ + (across + 0.5) * columnWidth_; }
    [[nodiscard]] std::size_t layersOf(Disc disc) const { return disc == Disc::smallest ? block_ : 1; }
    [[nodiscard]] std::size_t allLayers() const { return discs_ + block_ - 1; }
    [[nodiscard]] double widthOf(std::size_t layer) const;
    [[nodiscard]] double stretch() const;

    Size size_;
    std::size_t pegs_;
    std::size_t discs_;
    std::size_t block_;
    double unit_;
    double columnWidth_;
    double left_;
    double pitch_; // from one disc to the next
    double floor_;
    double top_;
};

} // namespace hanoi::scene
