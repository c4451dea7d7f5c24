#pragma once

#include "coach/review.hpp"
#include "scene/shapes.hpp"
#include "scene/theme.hpp"

namespace hanoi::scene {

/// The distance to the goal over the moves of a review.
class Chart {
public:
    Chart() = default;
    explicit Chart(const Review& review);

    /// `cursor` is the number of moves made on the board beside it.
    [[nodiscard]] Scene draw(Size size, double unit, std::size_t cursor, const Theme& theme) const;

    /// The number of moves at a point. A wasted move close by attracts it.
    [[nodiscard]] std::size_t movesAt(Point point, Size size, double unit) const;

private:
    [[nodiscard]] std::vector<std::string> titleLines(Size size, double unit) const;
    [[nodiscard]] Rect plotIn(Size size, double unit) const;
    [[nodiscard]] Point pointOf(std::size_t moves, const Rect& plot) const;

    std::size_t moves_ = 0;
    std::vector<double> heights_;     // from 0 to 1
    std::vector<std::size_t> wasted_; // the moves made before each wasted one
    Count lowest_;
    Count highest_;
};

} // namespace hanoi::scene
