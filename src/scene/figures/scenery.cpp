#include "scene/figures/scenery.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace hanoi::scene {

namespace {

/// Draws in heights of the sight, with y going up from its foot.
struct Sketch {
    Scene& scene;
    Point foot;
    double height;
    Colour haze; ///< that dims the scenery, so that the stages stand out
    Colour bright;

    [[nodiscard]] Point at(Point point) const {
        return {foot.x + point.x * height, foot.y - point.y * height};
    }
    [[nodiscard]] Fill dimmed(Colour colour) const { return {{blend(colour, haze, 0.2)}}; }

    void polygon(Colour colour, std::initializer_list<Point> corners) const {
        Path path{{}, {}, dimmed(colour)};
        for (const Point corner : corners)
            path.points.push_back(at(corner));
        scene.emplace_back(std::move(path));
    }
    void block(Colour colour, Point centre, Size size, double radius = 0) const {
        scene.emplace_back(Box{Rect::around(at(centre), {size.width * height, size.height * height}),
                               radius * height, dimmed(colour)});
    }
    void ball(Colour colour, Point centre, double radius) const {
        block(colour, centre, {2 * radius, 2 * radius}, radius);
    }
};

constexpr Colour leafGreen = rgb(0x4f9d5d);
constexpr Colour pineGreen = rgb(0x2f7d5a);
constexpr Colour barkBrown = rgb(0x8f6639);

void sketchFlower(const Sketch& sketch) {
    sketch.block(leafGreen, {0, 0.25}, {0.06, 0.7});
    sketch.polygon(leafGreen, {{0, 0.1}, {0.1, 0.32}, {0.26, 0.36}, {0.18, 0.16}});
    for (int petal = 0; petal < 5; ++petal) {
        const double angle = petal * 0.4 * std::numbers::pi;
        sketch.ball(sketch.bright, {0.15 * std::sin(angle), 0.62 + 0.15 * std::cos(angle)}, 0.11);
    }
    sketch.ball(white, {0, 0.62}, 0.08);
}

void sketchTree(const Sketch& sketch) {
    sketch.block(barkBrown, {0, 0.2}, {0.12, 0.6});
    for (const Point crown : {Point{-0.17, 0.55}, {0.17, 0.55}, {0, 0.75}})
        sketch.ball(leafGreen, crown, 0.23);
    for (const Point fruit : {Point{-0.18, 0.54}, {0.04, 0.78}, {0.2, 0.5}})
        sketch.ball(sketch.bright, fruit, 0.055);
}

void sketchPine(const Sketch& sketch) {
    sketch.block(barkBrown, {0, 0.1}, {0.12, 0.4});
    sketch.polygon(pineGreen, {{-0.38, 0.2}, {0, 0.8}, {0.38, 0.2}});
    sketch.polygon(pineGreen, {{-0.27, 0.55}, {0, 1.08}, {0.27, 0.55}});
}

void sketchPeak(const Sketch& sketch) {
    sketch.polygon(rgb(0x8272b5), {{-0.95, -0.25}, {0, 1.05}, {0.95, -0.25}});
    sketch.polygon(rgb(0x6a5a9e), {{0.2, -0.25}, {0, 1.05}, {0.95, -0.25}});
    sketch.polygon(white, {{-0.27, 0.68}, {0, 1.05}, {0.27, 0.68}, {0.11, 0.75}, {0, 0.62}, {-0.11, 0.75}});
}

void sketchBoat(const Sketch& sketch) {
    sketch.polygon(barkBrown, {{-0.45, 0.28}, {0.45, 0.28}, {0.25, -0.05}, {-0.25, -0.05}});
    sketch.polygon(sketch.bright, {{0.03, 0.34}, {0.03, 1.05}, {0.42, 0.34}});
    sketch.polygon(white, {{-0.03, 0.34}, {-0.03, 0.88}, {-0.33, 0.34}});
}

void sketchHouse(const Sketch& sketch) {
    sketch.block(sketch.bright, {0, 0.25}, {0.6, 0.75});
    sketch.polygon(rgb(0xb3402f), {{-0.4, 0.6}, {0, 1}, {0.4, 0.6}});
    sketch.block(white, {-0.12, 0.38}, {0.16, 0.16});
    sketch.block(barkBrown, {0.13, 0.12}, {0.16, 0.44});
}

void sketchPalm(const Sketch& sketch) {
    sketch.polygon(barkBrown, {{-0.1, -0.1}, {0.04, -0.1}, {0.1, 0.8}, {0.03, 0.8}});
    for (const Point tip : {Point{-0.38, 0.55}, {-0.34, 0.95}, {0.46, 0.95}, {0.5, 0.55}})
        sketch.polygon(leafGreen, {{0.06, 0.74}, tip, {(tip.x + 0.06) / 2, tip.y / 2 + 0.55}});
    sketch.ball(sketch.bright, {0.06, 0.74}, 0.07);
}

struct Landscape {
    Colour ground;
    void (*sight)(const Sketch&);
};

constexpr std::array<Landscape, 7> landscapes{{{rgb(0x7cc45a), sketchFlower},
                                               {rgb(0xe9b93c), sketchTree},
                                               {rgb(0x2f9d72), sketchPine},
                                               {rgb(0x9078d8), sketchPeak},
                                               {rgb(0x3f9ee0), sketchBoat},
                                               {rgb(0xee8468), sketchHouse},
                                               {rgb(0x2fbdb6), sketchPalm}}};

} // namespace

Colour groundOf(std::size_t land, const Theme& theme) {
    return blend(theme.backgroundTop, landscapes.at(land % landscapes.size()).ground,
                 theme == darkTheme ? 0.2 : 0.3);
}

void drawSight(Scene& scene, std::size_t land, Point foot, double height, std::size_t variant,
               const Theme& theme) {
    landscapes.at(land % landscapes.size())
        .sight({scene, foot, height, theme.backgroundTop, discColour(1 + variant % 4, 6)});
}

} // namespace hanoi::scene
