#include "app/reviewing.hpp"

#include "words/coach.hpp"
#include "words/game.hpp"
#include "words/review.hpp"
#include "words/watch.hpp"

namespace hanoi::app {

Reviewing::Reviewing(const ListToReview& list)
    : review_(std::make_shared<Review>(Review{.replay = list.replay, .pending = true})), list_(list),
      moves_(length()) {}

void Reviewing::takeJudgement(Review review) {
    review_ = std::make_shared<Review>(std::move(review));
    followLanguage();
    if (moves_ == length() && !replay().mistake)
        moves_ = nextSlip();
}

void Reviewing::followLanguage() {
    Buttons slips;
    for (const WastedMove& wasted :
         std::span(review_->wasted).first(std::min(review_->wasted.size(), limits::listedSlips))) {
        words::Message about = words::describe(wasted);
        slips.push_back({Seek{wasted.number - 1}, std::move(about.headline), true, std::move(about.detail)});
    }
    slips_ = std::make_shared<Buttons>(std::move(slips));
}

void Reviewing::steer(Steer steer) {
    switch (steer) {
    case Steer::forward: seek(moves_ + 1); break;
    case Steer::back: moves_ -= std::min<std::size_t>(moves_, 1); break;
    case Steer::toStart: moves_ = 0; break;
    case Steer::toEnd: moves_ = length(); break;
    case Steer::nextSlip: moves_ = nextSlip(); break;
    default: break;
    }
}

std::size_t Reviewing::nextSlip() const {
    return review_->nextSlip(moves_ == length() ? 0 : moves_ + 1).value_or(length());
}

ReviewView Reviewing::view() const {
    namespace caption = words::caption;
    const Position position = replay().positionAfter(moves_);
    const WastedMove* slip = review_->wastedAfter(moves_);
    return {.review = review_,
            .moves = moves_,
            .position = position,
            .summary = words::summarise(*review_),
            .notes = list_.notes(),
            .message = words::describe(*review_, moves_),
            .slips = slips_,
            .slip = slip != nullptr ? std::optional(static_cast<std::size_t>(slip - review_->wasted.data()))
                                    : std::nullopt,
            .back = {Steer::back, caption::stepBack, moves_ > 0},
            .forward = {Steer::forward, caption::step, moves_ < length()},
            .nextSlip = {Steer::nextSlip, caption::nextWasted, !review_->wasted.empty()},
            .takeOver = {.command = TakeOver{},
                         .label = caption::tryAgain,
                         .enabled = !replay().puzzle.isGoal(position),
                         .primary = true},
            .close = {Close{}, caption::backToGame}};
}

} // namespace hanoi::app
