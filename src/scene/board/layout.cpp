#include "scene/board/layout.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/limits.hpp"

namespace hanoi::scene {

namespace {

constexpr double baseHeight = 22;
constexpr double labelsHeight = 62;
constexpr double captionsHeight = 16;
constexpr double legiblePitch = 15;
constexpr double comfortablePitch = 24;

double poleHeight(std::size_t discs) {
    return std::max(4.3, static_cast<double>(discs) * 1.03 + 1);
}

/// Room for a disc above the pegs, and for its arc.
double wholeHeight(std::size_t discs) {
    return clearHeight(discs) + 1 + std::max(0.45, static_cast<double>(discs) * 0.05);
}

} // namespace

Spot spotOn(Peg peg, double up) {
    return {static_cast<double>(indexOf(peg)), up};
}

std::vector<Spot> restingSpots(const Position& position) {
    std::vector<Spot> spots(position.discs());
    std::array<double, limits::pegs> heights{};
    for (std::size_t number = position.discs(); number > 0; --number) {
        const Peg peg = position.pegOf(discNumbered(number));
        spots[number - 1] = spotOn(peg, heights.at(indexOf(peg))++);
    }
    return spots;
}

double clearHeight(std::size_t discs) {
    return poleHeight(discs) + std::max(0.4, static_cast<double>(discs) * 0.04);
}

Layout::Layout(Size size, std::size_t pegs, std::size_t discs, Extras extras)
    : size_(size), pegs_(pegs), discs_(discs), block_(extras.block),
      unit_(std::max(0.66, std::min(size.width / (extras.closeUp ? 760 : 1280),
                                    size.height / (extras.closeUp ? 400 : 480)))),
      columnWidth_(
          std::max(1.0, std::min(size.width * 0.89 / static_cast<double>(pegs), size.height * 0.95))),
      left_((size.width - columnWidth_ * static_cast<double>(pegs)) / 2) {
    const double below = baseHeight + labelsHeight + (extras.captions ? captionsHeight : 0);
    const double blockRoom = block_ > 1 ? static_cast<double>(block_) - 0.5 : 0; // with its outline
    const double whole = wholeHeight(allLayers()) + blockRoom;
    const double room = std::max(1.0, size.height - below * unit_);
    // On a phone, discs are thicker than their width would make them.
    pitch_ = std::min(room / whole,
                      std::max({columnWidth_ * 0.15, size.width * 0.035, extras.closeUp ? legiblePitch : 0,
                                std::min(columnWidth_ * 0.23, comfortablePitch)}));
    const double used = pitch_ * whole;
    top_ = (room - used) * 0.55;
    floor_ = top_ + used;
}

Rect Layout::base() const {
    return {left_, floor_, columnWidth_ * static_cast<double>(pegs_), baseHeight * unit_};
}

Rect Layout::pole(Peg peg) const {
    const double width = std::min(14 * unit_, widthOf(1) * 0.4);
    const double height = poleHeight(allLayers()) * pitch_;
    return {label(peg).x - width / 2, floor_ - height, width, height};
}

Rect Layout::column(Peg peg) const {
    const double width = columnWidth_ * 0.97;
    return {label(peg).x - width / 2, top_, width, floor_ - top_};
}

Rect Layout::disc(Disc disc, Spot spot) const {
    const std::vector<Rect> parts = layers(disc, spot);
    return {parts.back().x, parts.front().y, parts.back().width, parts.back().bottom() - parts.front().y};
}

std::vector<Rect> Layout::layers(Disc disc, Spot spot) const {
    // Gaps between thin discs would show as stripes.
    const double gap = pitch_ < 12 ? 0 : std::min(2 * unit_, pitch_ * 0.1);
    const double up = spot.up + std::max(0.0, spot.up - 1) * (stretch() - 1);
    std::vector<Rect> parts(layersOf(disc));
    for (std::size_t below = 0; below < parts.size(); ++below)
        parts[parts.size() - 1 - below] =
            Rect::around({xOf(spot.across), floor_ - (up + static_cast<double>(below) + 0.5) * pitch_},
                         {widthOf(numberOf(disc) + block_ - 1 - below), pitch_ - gap});
    return parts;
}

Point Layout::topOfPile(const Position& position, Peg peg) const {
    std::size_t height = 0;
    for (const Disc disc : position.stack(peg))
        height += layersOf(disc);
    return {label(peg).x, floor_ - static_cast<double>(height) * pitch_};
}

Point Layout::caption(Peg peg) const {
    return {label(peg).x, label(peg).y + 26 * unit_};
}

Point Layout::label(Peg peg) const {
    return {xOf(spotOn(peg, 0).across), floor_ + (baseHeight + labelsHeight * 0.47) * unit_};
}

std::optional<Peg> Layout::pegUnder(Point point) const {
    const Rect columns{left_, 0, base().width, size_.height};
    if (!columns.contains(point))
        return std::nullopt;
    return pegAt(std::min(static_cast<std::size_t>((point.x - left_) / columnWidth_), pegs_ - 1));
}

Spot Layout::spotAt(Disc disc, Point centre) const {
    const double half = widthOf(numberOf(disc) + block_ - 1) / 2;
    const double halfHeight = static_cast<double>(layersOf(disc)) / 2;
    const double x = std::max(half, std::min(centre.x, size_.width - half));
    const double y = std::max(centre.y, pitch_ * halfHeight);
    const double up = (floor_ - y) / pitch_ - halfHeight;
    return {(x - left_) / columnWidth_ - 0.5, up + std::max(0.0, up - 1) * (1 / stretch() - 1)};
}

/// Spots count a block as one disc, but it must clear pegs that are made for all its layers.
double Layout::stretch() const {
    return (clearHeight(allLayers()) - 1) / (clearHeight(discs_) - 1);
}

double Layout::widthOf(std::size_t layer) const {
    const auto discs = static_cast<double>(allLayers());
    const double narrowest = std::clamp(0.52 - 0.04 * discs, 0.16, 0.5);
    const double step = std::min(0.2, (0.87 - narrowest) / std::max(1.0, discs - 1));
    return columnWidth_ * (narrowest + step * static_cast<double>(layer - 1));
}

} // namespace hanoi::scene
