#pragma once

#include "app/view.hpp"
#include "scene/figures/chart.hpp"
#include "scene/figures/land.hpp"

namespace hanoi::web {

/// The room for a picture. `unit` is 1 where the page's text has its usual size.
struct Frame {
    scene::Size size;
    double unit = 1;
};

/// Empty if the puzzle has fewer goals.
scene::Scene drawGoal(const Puzzle& puzzle, std::size_t index, scene::Size size, const scene::Theme& theme);

std::optional<scene::LandLayout> landIn(const app::View& view, std::size_t index, Frame frame);

/// Draws everything on a page but its board.
class Pictures {
public:
    /// Empty for one that the view does not have. `index` tells apart those of one name.
    scene::Scene draw(const app::View& view, std::string_view name, std::size_t index, Frame frame,
                      const scene::Theme& theme);
    const scene::Chart& chartOf(const app::ReviewView& view);

private:
    std::shared_ptr<const Review> charted_;
    scene::Chart chart_;
};

} // namespace hanoi::web
