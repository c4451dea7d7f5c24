#include "scene/board/motion.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hanoi::scene {

namespace {

constexpr Seconds timePerPole{0.11};
constexpr Seconds shortestFlight{0.09};
constexpr Seconds handLag{0.02};
constexpr std::size_t longestLine = 24;

/// The way up, over and down, with each leg measured in the time that a pole's length takes.
class Route {
public:
    Route(Spot from, Spot to, double clear) : from_(from), to_(to) {
        const double sideways = std::abs(to.across - from.across);
        cruise_ = sideways > 0 ? std::max({clear, from.up}) : from.up;
        up_ = (cruise_ - from.up) / clear;
        over_ = std::sqrt(sideways) * 0.9;
        down_ = std::abs(cruise_ - to.up) / clear;
        arc_ = std::min(1.0, sideways) * std::max(0.0, clear * 1.05 - cruise_);
    }

    [[nodiscard]] Seconds duration() const { return std::max(shortestFlight, timePerPole * length()); }

    [[nodiscard]] Spot at(double progress) const {
        const double along = length() * progress * progress * (3 - 2 * progress);
        if (along < up_)
            return {from_.across, std::lerp(from_.up, cruise_, along / up_)};
        if (along < up_ + over_) {
            const double share = (along - up_) / over_;
            return {std::lerp(from_.across, to_.across, share),
                    cruise_ + arc_ * std::sin(share * std::numbers::pi)};
        }
        return down_ > 0 ? Spot{to_.across, std::lerp(cruise_, to_.up, (along - up_ - over_) / down_)} : to_;
    }

private:
    [[nodiscard]] double length() const { return up_ + over_ + down_; }

    Spot from_;
    Spot to_;
    double cruise_;
    double up_;
    double over_;
    double down_;
    double arc_;
};

/// The disc whose move leads from one position to the other, if one does.
std::optional<Disc> movedDisc(const Position& before, const Position& after) {
    const auto disc = before.largestDifference(after);
    if (!disc || before.top(before.pegOf(*disc)) != disc || after.top(after.pegOf(*disc)) != disc)
        return std::nullopt;
    Position moved = before;
    moved.place(*disc, after.pegOf(*disc));
    return moved == after ? disc : std::nullopt;
}

} // namespace

void Motion::follow(const Position& position, std::optional<Hand> hand) {
    const bool sameDiscs = position.discs() == position_.discs();
    const auto moved = sameDiscs ? movedDisc(position_, position) : std::nullopt;
    const bool jumped = position != position_ && !moved;
    const bool released = hand_ && (!hand || hand->disc != hand_->disc);
    if (released && !jumped && position.pegOf(hand_->disc) == position_.pegOf(hand_->disc))
        flyHome(hand_->disc, false);
    position_ = position;
    hand_ = hand;
    if (moved)
        flyHome(*moved, true);
    if (jumped) {
        flights_.clear();
        landed_.clear();
    }
    if (jumped || flights_.size() > longestLine)
        finish();
}

void Motion::visit(Disc disc, Peg peg) {
    flights_.push_back({disc, spotOn(peg, clearHeight(position_.discs()))});
}

void Motion::flyHome(Disc disc, bool isMove) {
    flights_.push_back({disc, restingSpots(position_)[numberOf(disc) - 1], isMove});
}

void Motion::advance(Seconds time) {
    while (!flights_.empty() && time > Seconds::zero())
        time = fly(flights_.front(), time);
    if (flights_.empty() && hand_)
        chase(*hand_, time);
}

/// Returns the time that is left when the flight ends.
Seconds Motion::fly(Flight& flight, Seconds time) {
    Spot& spot = spotOf(flight.disc);
    flight.from = flight.from.value_or(spot);
    const Route route(*flight.from, flight.to, clearHeight(position_.discs()));
    const auto waiting = static_cast<double>(flights_.size() - 1 + (hand_ ? 2 : 0));
    const Seconds duration = route.duration() / (1 + waiting);
    flight.progress += time / duration;
    if (flight.progress < 1) {
        spot = route.at(flight.progress);
        return Seconds::zero();
    }
    const Seconds left = duration * (flight.progress - 1);
    spot = flight.to;
    if (flight.isMove)
        landed_.insert(flight.disc);
    flights_.pop_front();
    return left;
}

void Motion::chase(const Hand& hand, Seconds time) {
    Spot& spot = spotOf(hand.disc);
    const double clear = clearHeight(position_.discs());
    if (spot.up < clear && spot.across != hand.spot.across) {
        spot.up = std::min(clear, spot.up + clear * 1.6 * (time / timePerPole));
        return;
    }
    const double share = 1 - std::exp(-time / handLag);
    const auto approach = [share](double from, double to) {
        return std::abs(to - from) < 0.002 ? to : std::lerp(from, to, share);
    };
    spot = {approach(spot.across, hand.spot.across), approach(spot.up, hand.spot.up)};
}

void Motion::finish() {
    for (const Flight& flight : flights_)
        if (flight.isMove)
            landed_.insert(flight.disc);
    flights_.clear();
    spots_ = restingSpots(position_);
    if (hand_)
        spotOf(hand_->disc) = hand_->spot;
}

bool Motion::moving() const {
    return !flights_.empty() || (hand_ && spots_[numberOf(hand_->disc) - 1] != hand_->spot);
}

} // namespace hanoi::scene
