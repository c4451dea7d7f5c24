#include "scene/board/gestures.hpp"

#include <algorithm>
#include <cmath>

namespace hanoi::scene {

namespace {

constexpr double pullOffPeg = 0.1; // of a column's width
constexpr double pressLift = 0.2;  // of a disc's height

} // namespace

void Gestures::follow(const Position& position, std::optional<Held> held, std::size_t pegs) {
    if (!held || (held_ && held != held_))
        drag_.reset();
    if (aim_ && indexOf(*aim_) >= pegs)
        aim_.reset();
    position_ = position;
    held_ = held;
    pegs_ = pegs;
}

std::optional<DiscIntent> Gestures::press(Point point, const Layout& layout, Pointer pointer) {
    drag_.reset();
    move(point, layout);
    if (!aim_)
        return held_ ? std::optional<DiscIntent>(intent::Cancel{}) : std::nullopt;
    if (const auto top = position_.top(*aim_); top && !held_) {
        // Pressed beside the disc, the grip is its nearest point, so that it comes to the pointer.
        const Rect disc = layout.disc(*top, restingSpots(position_)[numberOf(*top) - 1]);
        const Point grip{std::clamp(point.x, disc.x, disc.right()) - disc.centre().x,
                         std::clamp(point.y, disc.y, disc.bottom()) - disc.centre().y};
        drag_ = Drag{point, point, grip, slackOf(pointer)};
    }
    return intent::Pick{*aim_};
}

void Gestures::move(Point point, const Layout& layout) {
    aim_ = layout.pegUnder(point);
    byKeyboard_ = false;
    if (!drag_ || !held_)
        return;
    drag_->pointer = point;
    const double sideways = std::abs(point.x - drag_->origin.x);
    if (sideways > std::max(drag_->slack, layout.column(held_->peg).width * pullOffPeg) || aim_ != held_->peg)
        drag_->stage = Stage::free;
    else if (drag_->stage == Stage::pressed && std::hypot(sideways, point.y - drag_->origin.y) > drag_->slack)
        drag_->stage = Stage::slidingOnPeg;
    if (drag_->stage == Stage::slidingOnPeg && point.y < layout.pole(held_->peg).y - layout.base().height)
        drag_->stage = Stage::free;
}

std::optional<DiscIntent> Gestures::release(Point point, const Layout& layout) {
    move(point, layout);
    const bool dragged = drag_ && drag_->stage != Stage::pressed;
    drag_.reset();
    if (!dragged)
        return std::nullopt;
    return aim_ ? DiscIntent(intent::Drop{*aim_}) : intent::Cancel{};
}

void Gestures::leave() {
    if (!drag_ && !byKeyboard_)
        aim_.reset();
}

void Gestures::step(int pegsToTheRight) {
    drag_.reset();
    byKeyboard_ = true;
    const Peg from = aim_.value_or(held_ ? held_->peg : Peg::a);
    aim_ = pegAt((indexOf(from) + pegs_ + static_cast<std::size_t>(pegsToTheRight)) % pegs_);
}

DiscIntent Gestures::pick(Peg peg) {
    aim_ = peg;
    byKeyboard_ = true;
    return intent::Pick{peg};
}

std::optional<Hand> Gestures::hand(const Layout& layout) const {
    if (!held_)
        return std::nullopt;
    const Disc disc = held_->disc;
    const double clear = clearHeight(position_.discs());
    if (!drag_)
        return Hand{disc, spotOn(aim_.value_or(held_->peg), clear)};

    const double lowest = restingSpots(position_)[numberOf(disc) - 1].up + pressLift;
    const Spot wanted =
        layout.spotAt(disc, {drag_->pointer.x - drag_->grip.x, drag_->pointer.y - drag_->grip.y});
    switch (drag_->stage) {
    case Stage::pressed: return Hand{disc, spotOn(held_->peg, lowest)};
    case Stage::slidingOnPeg: return Hand{disc, spotOn(held_->peg, std::max(lowest, wanted.up))};
    case Stage::free: break;
    }
    return Hand{disc, {wanted.across, std::max(clear, wanted.up)}};
}

} // namespace hanoi::scene
