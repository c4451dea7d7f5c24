#include "scene/board/animation.hpp"

#include "scene/board/confetti.hpp"

namespace hanoi::scene {

void Animation::follow(const Position& position, std::optional<Hand> hand, const Events& events) {
    if (position != position_) {
        confetti_.reset();
        won_ = false;
    }
    for (const Event& event : events) {
        if (std::holds_alternative<event::Started>(event))
            *this = {};
        if (const auto* refused = std::get_if<event::Refused>(&event); refused && refused->refusal.disc)
            motion_.visit(*refused->refusal.disc, refused->refusal.move.to);
        if (std::holds_alternative<event::Refused>(event))
            refused_ = true;
        if (std::holds_alternative<event::Solved>(event)) {
            confetti_ = Seconds::zero();
            won_ = true;
        }
    }
    position_ = position;
    motion_.follow(position, hand);
}

void Animation::advance(Seconds time) {
    if (confetti_ && !motion_.moving())
        *confetti_ += time;
    if (confetti_ > confettiTime)
        confetti_.reset();
    motion_.advance(time);
}

void Animation::finish() {
    motion_.finish();
    confetti_.reset();
}

Happenings Animation::takeHappenings() {
    return {motion_.takeLanded(), std::exchange(refused_, false),
            !motion_.moving() && std::exchange(won_, false)};
}

} // namespace hanoi::scene
