#pragma once

#include <array>
#include <memory>

#include "play/stopwatch.hpp"
#include "solver/solution.hpp"

namespace hanoi {

/// Plays a solution like a film. The game itself stands still unless the player takes over.
class Watch {
public:
    /// In moves a second.
    static constexpr std::array speeds{1, 2, 4, 10, 40};

    explicit Watch(std::shared_ptr<const Solution> solution);

    [[nodiscard]] const Count& at() const { return at_; }
    [[nodiscard]] const Count& length() const { return solution_->length(); }
    [[nodiscard]] bool atEnd() const { return at_ == length(); }
    [[nodiscard]] const Solution& solution() const { return *solution_; }
    [[nodiscard]] Position position() const { return solution_->positionAfter(at_); }

    /// The move that led here.
    [[nodiscard]] std::optional<DiscMove> lastMove() const;

    /// Any move is reached at once. Past the end is the end.
    void seek(const Count& moves);
    void step() { seek(at_ + 1); }

    /// While it plays, step() is called once every pace().
    [[nodiscard]] bool playing() const { return playing_ && !atEnd(); }
    [[nodiscard]] Duration pace() const { return Duration(1000 / speed()); }
    void pause() { playing_ = false; }

    /// At the end, starts again.
    void play();

    [[nodiscard]] int speed() const { return speeds.at(speed_); }

    /// By this many steps, up to the fastest or down to the slowest.
    void changeSpeed(int steps);

    /// After the fastest comes the slowest.
    void nextSpeed() { speed_ = (speed_ + 1) % speeds.size(); }

private:
    std::shared_ptr<const Solution> solution_;
    Count at_;
    bool playing_ = true;
    std::size_t speed_ = 1;
};

} // namespace hanoi
