#pragma once

#include <string_view>

#include "scene/shapes.hpp"
#include "scene/theme.hpp"

namespace hanoi::scene {

/// A little more than the text takes in the product's typeface.
double textWidth(std::string_view text, double size);

/// One of `count` equal columns.
Rect columnOf(const Rect& area, std::size_t index, std::size_t count);

/// The part of an area between two shares of its height.
Rect bandOf(const Rect& area, double from, double to);

/// A diagram being drawn. Lengths are in pixels; sizes of text, radii and pens are in units.
struct Figure {
    Rect area; ///< what is left to draw in
    double unit;
    const Theme& theme;
    Scene scene;

    /// Takes the top of the area, if there is room to spare.
    void heading(std::string_view title);

    /// Shrinks to stay within `room`.
    void write(std::string_view text, const Rect& room, double size, Colour colour, bool bold = false,
               Align align = Align::centre);

    void panel(const Rect& rect, Colour colour, double radius = 9);

    /// Outlined, and tinted if it is lit.
    void tile(const Rect& rect, bool lit);

    void dot(Point centre, double radius, Colour colour);
};

} // namespace hanoi::scene
