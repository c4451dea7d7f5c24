#include "bridge/scene_json.hpp"

#include <cmath>

#include <fmt/format.h>

namespace hanoi::web {

namespace {

/// Finer than any screen, and the same whichever library has worked out a sine.
double rounded(double length) {
    return std::round(length * 64) / 64 + 0.0;
}

std::string cssOf(Colour colour) {
    return fmt::format("#{:02x}{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue, colour.alpha);
}

void addPaint(Json& shape, const scene::Fill& fill, const scene::Pen& pen) {
    if (!fill.colours.empty())
        shape["fill"] = jsonOfEach(fill.colours, cssOf);
    if (fill.sideways)
        shape["sideways"] = true;
    if (pen.width > 0)
        shape["pen"] = {{"colour", cssOf(pen.colour)}, {"width", rounded(pen.width)}, {"dashed", pen.dashed}};
}

Json shapeJson(const scene::Box& box) {
    const auto& [x, y, width, height] = box.rect;
    Json shape;
    shape["box"] = {rounded(x), rounded(y), rounded(width), rounded(height), rounded(box.radius)};
    addPaint(shape, box.fill, box.pen);
    return shape;
}

Json shapeJson(const scene::Path& path) {
    Json shape;
    shape["path"] =
        jsonOfEach(path.points, [](scene::Point point) { return Json{rounded(point.x), rounded(point.y)}; });
    addPaint(shape, path.fill, path.pen);
    return shape;
}

Json shapeJson(const scene::Label& label) {
    constexpr std::array aligns{"left", "center", "right"};
    Json shape;
    shape["text"] = label.text;
    shape["at"] = {rounded(label.at.x), rounded(label.at.y)};
    shape["size"] = rounded(label.size);
    shape["colour"] = cssOf(label.colour);
    shape["align"] = aligns.at(static_cast<std::size_t>(label.align));
    shape["bold"] = label.bold;
    return shape;
}

} // namespace

Json jsonOf(const scene::Scene& scene) {
    return jsonOfEach(scene, [](const scene::Shape& shape) {
        return std::visit([](const auto& one) { return shapeJson(one); }, shape);
    });
}

Json jsonOf(const scene::Theme& theme) {
    return {{"background-top", cssOf(theme.backgroundTop)},
            {"background-bottom", cssOf(theme.backgroundBottom)},
            {"card", cssOf(theme.card)},
            {"line", cssOf(theme.line)},
            {"text", cssOf(theme.text)},
            {"soft", cssOf(theme.softText)},
            {"accent", cssOf(theme.accent)},
            {"tint", cssOf(theme.accentTint)},
            {"on-accent", cssOf(theme.onAccent)},
            {"refusal", cssOf(theme.refusal)}};
}

} // namespace hanoi::web
