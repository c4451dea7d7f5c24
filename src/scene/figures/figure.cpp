#include "scene/figures/figure.hpp"

#include "core/text.hpp"
#include <algorithm>

namespace hanoi::scene {

double textWidth(std::string_view text, double size) {
    constexpr std::string_view thin = " ,.:ijlrtf()";
    constexpr std::string_view wide = "mwMW";
    double width = 0;
    for (const std::string_view character : text::characters(text)) {
        const char c = character.front();
        if (text::width(character) > 1)
            width += 1;
        else if (thin.find(c) != std::string_view::npos)
            width += 0.36;
        else if (wide.find(c) != std::string_view::npos)
            width += 0.95;
        else
            width += c >= 'a' ? 0.62 : 0.7;
    }
    return width * size;
}

Rect columnOf(const Rect& area, std::size_t index, std::size_t count) {
    const double width = area.width / static_cast<double>(count);
    return {area.x + static_cast<double>(index) * width, area.y, width, area.height};
}

Rect bandOf(const Rect& area, double from, double to) {
    return {area.x, area.y + area.height * from, area.width, area.height * (to - from)};
}

void Figure::heading(std::string_view title) {
    if (area.height < 150 * unit)
        return;
    write(title, {area.x, area.y, area.width, 20 * unit}, 12, theme.softText, true, Align::left);
    area.y += 28 * unit;
    area.height -= 28 * unit;
}

void Figure::write(std::string_view text, const Rect& room, double size, Colour colour, bool bold,
                   Align align) {
    if (text.empty())
        return;
    const double fitted = std::min({size * unit, room.height, room.width / textWidth(text, 1)});
    const Point at{room.x + room.width * static_cast<int>(align) / 2, room.centre().y};
    scene.emplace_back(Label{std::string(text), at, fitted, colour, align, bold});
}

void Figure::panel(const Rect& rect, Colour colour, double radius) {
    scene.emplace_back(Box{rect, std::min({radius * unit, rect.width / 2, rect.height / 2}), {{colour}}});
}

void Figure::tile(const Rect& rect, bool lit) {
    scene.emplace_back(Box{rect.grown(-unit), 10 * unit, lit ? Fill{{theme.accentTint}} : Fill{},
                           lit ? Pen{theme.accent, 1.5 * unit} : Pen{theme.line, unit}});
}

void Figure::dot(Point centre, double radius, Colour colour) {
    scene.emplace_back(Box{Rect::around(centre, {2 * radius, 2 * radius}), radius, {{colour}}});
}

} // namespace hanoi::scene
