#pragma once

#include "app/view.hpp"
#include "scene/shapes.hpp"
#include "scene/theme.hpp"

/// The journey's map, as a strip for each land. One road winds through all strips that are stacked.
namespace hanoi::scene {

/// A front end puts real text and buttons in these places.
struct LandLayout {
    struct Stop {
        Point centre;
        Rect whole;
        Rect title; ///< the foot of `whole`
    };

    double width;
    double height;
    double unit;
    double radius; ///< of a stop
    Rect name;
    std::vector<Stop> stops;
    std::vector<Point> road;
};

LandLayout layoutOfLand(const app::JourneyView& journey, std::size_t land, double width, double unit);

Scene drawLand(const app::JourneyView& journey, std::size_t land, const LandLayout& layout,
               const Theme& theme);

} // namespace hanoi::scene
