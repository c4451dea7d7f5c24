#pragma once

#include "app/jobs.hpp"
#include "app/view.hpp"

namespace hanoi::app {

/// A way through the moves of a game or a list. They show at once, and their judgement when it comes.
class Reviewing {
public:
    explicit Reviewing(const ListToReview& list);

    /// Goes to the first slip, unless the user has gone elsewhere meanwhile.
    void takeJudgement(Review review);
    void followLanguage();
    void steer(Steer steer);
    void seek(const Count& moves) { moves_ = static_cast<std::size_t>(moves.atMost(length())); }

    [[nodiscard]] const Replay& replay() const { return review_->replay; }
    [[nodiscard]] std::size_t moves() const { return moves_; }
    [[nodiscard]] ReviewView view() const;

private:
    [[nodiscard]] std::size_t length() const { return replay().moves.size(); }
    /// After the last slip comes the end, and after the end the first.
    [[nodiscard]] std::size_t nextSlip() const;

    std::shared_ptr<const Review> review_;
    std::shared_ptr<const Buttons> slips_ = std::make_shared<Buttons>();
    ListToReview list_;
    std::size_t moves_;
};

} // namespace hanoi::app
