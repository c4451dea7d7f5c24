#include "fullscreen/board_shape.hpp"

#include <algorithm>
#include <cmath>

namespace hanoi::fullscreen {

namespace {

constexpr int oneRow = 2;
constexpr int narrowestDisc = 3;

int rounded(double value, int unit = 1) {
    return static_cast<int>(std::lround(value / unit)) * unit;
}

} // namespace

std::optional<BoardShape> BoardShape::fit(const Area& room, std::size_t pegs, std::size_t discs, bool solid) {
    for (int thickness = solid ? 3 * oneRow : oneRow; thickness > 0; thickness -= oneRow)
        if (const BoardShape shape(room, static_cast<int>(pegs), static_cast<int>(discs), thickness);
            shape.fits_)
            return shape;
    return std::nullopt;
}

Area BoardShape::leastRoom(std::size_t pegs, std::size_t discs) {
    const int rowsBesidesDiscs = 4; // a held disc, the tips of the poles, the base and the letters
    return {.width = static_cast<int>(pegs * (discs + narrowestDisc)),
            .height = static_cast<int>(discs) + rowsBesidesDiscs};
}

BoardShape::BoardShape(const Area& room, int pegs, int discs, int thickness)
    : pegs_(pegs), discs_(discs), thickness_(thickness),
      columnWidth_(std::min(room.width / pegs, std::max(thickness * 8 + 10, 4 * discs + 6))),
      left_(room.x + (room.width - pegs * columnWidth_) / 2) {
    const bool thin = thickness == oneRow;
    const int widest = columnWidth_ - (thin ? 1 : 3);
    const int least = thin ? narrowestDisc : thickness + 1;
    step_ = std::min((widest - least) / std::max(1, discs - 1), thickness + 2);
    step_ -= step_ > 1 ? step_ % 2 : 0;
    narrowest_ = std::min(widest - step_ * (discs - 1), 2 * thickness + 3);
    narrowest_ -= 1 - narrowest_ % 2;

    // A disc of two rows starts in the middle of one, so that its number has the row between.
    const int baseHeight = thickness == 2 * oneRow ? 3 : oneRow;
    const int rows = ((discs + 1) * thickness + baseHeight + 1) / 2 + 1;
    const int liftRows = std::min(room.height - rows, thin ? 3 : 2);
    lift_ = liftRows * oneRow;
    labelRow_ = room.y + room.height - 1 - (room.height - rows - liftRows) / 2;
    floor_ = labelRow_ * oneRow - baseHeight;
    fits_ =
        liftRows > 0 && step_ >= (thin ? 1 : 2) && (thickness <= 2 * oneRow || columnWidth_ >= 7 * thickness);
}

Area BoardShape::base() const {
    return {left_, floor_, pegs_ * columnWidth_ - 1 + columnWidth_ % 2, labelRow_ * oneRow - floor_};
}

Area BoardShape::pole(Peg peg) const {
    const int gap = floor_ % 2 == 1 ? 1 : std::min(oneRow, lift_ - oneRow);
    return {label(peg).x, floor_ - rise() + gap, 1, rise() - gap};
}

Area BoardShape::disc(Disc disc, scene::Spot spot) const {
    // The poles that spots are measured for are of another length.
    const double highest = discs_ - 1;
    const double clear = scene::clearHeight(static_cast<std::size_t>(discs_));
    const double offTheTower = std::clamp((spot.up - highest) / (clear - highest), 0.0, 1.0);
    const double height = std::min(spot.up, highest) * thickness_ + offTheTower * (thickness_ + lift_);
    const int width = narrowest_ + step_ * (static_cast<int>(numberOf(disc)) - 1);
    return {xOf(spot.across) - width / 2,
            floor_ - thickness_ - rounded(height, thickness_ == oneRow ? oneRow : 1), width, thickness_};
}

Area BoardShape::column(Peg peg) const {
    const int top = (floor_ - rise() - thickness_) / oneRow;
    const int reach = (columnWidth_ - 1) / 2;
    return {label(peg).x - reach, top, 2 * reach + 1, labelRow_ - top};
}

Place BoardShape::label(Peg peg) const {
    return {xOf(scene::spotOn(peg, 0).across), labelRow_};
}

Place BoardShape::abovePole(Peg peg) const {
    return {label(peg).x, pole(peg).y / oneRow - 1};
}

scene::Point BoardShape::pointIn(const scene::Layout& layout, Place place) const {
    const Area rows = column(Peg::a);
    const double across = (place.x - left_ + 0.5) / (pegs_ * columnWidth_);
    const double down = (std::clamp(place.y - rows.y, 0, rows.height - 1) + 0.5) / rows.height;
    const scene::Rect heights = layout.column(Peg::a);
    return {layout.base().x + across * layout.base().width, heights.y + down * heights.height};
}

int BoardShape::xOf(double across) const {
    return left_ + (columnWidth_ - 1) / 2 + rounded(across * columnWidth_);
}

} // namespace hanoi::fullscreen
