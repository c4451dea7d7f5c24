#include "fullscreen/canvas.hpp"

#include <algorithm>

namespace hanoi::fullscreen {

namespace {

constexpr std::string_view upperHalf = "▀";
constexpr std::string_view lowerHalf = "▄";
constexpr std::string_view bothHalves = "█";

} // namespace

Canvas::Canvas(const Display& display)
    : display_(display),
      glyphs_(static_cast<std::size_t>(display.width) * static_cast<std::size_t>(display.height)) {}

int Canvas::widthOf(std::string_view prose) const {
    return static_cast<int>(text::width(spelled(prose)));
}

std::vector<std::string> Canvas::wrap(std::string_view paragraph, int width) const {
    const auto columns = static_cast<std::size_t>(std::max(width, 1));
    std::vector<std::string> rows;
    for (const std::string& line : text::wrap(spelled(paragraph), columns)) {
        rows.emplace_back();
        std::size_t used = 0;
        for (const std::string_view character : text::characters(line)) {
            used += text::width(character);
            if (used > columns) {
                rows.emplace_back();
                used = text::width(character);
            }
            rows.back() += character;
        }
    }
    return rows;
}

int Canvas::write(Place place, std::string_view prose, const Look& look) {
    const std::string shown = spelled(prose);
    for (const std::string_view character : text::characters(shown)) {
        const int columns = std::min(2, static_cast<int>(text::width(character)));
        if (columns == 0 || place.x + columns > display_.width)
            continue;
        put(place, character, look);
        if (columns == 2)
            put({place.x + 1, place.y}, "", look);
        place.x += columns;
    }
    return place.x;
}

void Canvas::centre(Place middle, std::string_view prose, const Look& look) {
    const int width = widthOf(prose);
    write({std::max(0, std::min(middle.x - width / 2, display_.width - width)), middle.y}, prose, look);
}

void Canvas::draw(Place place, const Row& cells) {
    for (const auto& [character, ink, paper] : cells)
        place.x = write(place, character, {ink.value_or(theme.text), paper});
}

void Canvas::fill(const Area& area, const Look& look) {
    for (int y = area.y; y < area.y + area.height; ++y)
        for (int x = area.x; x < area.x + area.width; ++x)
            put({x, y}, " ", look);
}

void Canvas::fillHalves(const Area& area, Colour colour) {
    for (int half = std::max(0, area.y); half < area.y + area.height; ++half) {
        const bool upper = half % 2 == 0;
        const std::string_view own = upper ? upperHalf : lowerHalf;
        const std::string_view opposite = upper ? lowerHalf : upperHalf;
        for (Place place{area.x, half / 2}; place.x < area.x + area.width; ++place.x) {
            if (!has(place))
                continue;
            const auto [character, look] = at(place);
            const Colour other = character == opposite ? look.ink : look.paper.value();
            put(place, other == colour ? bothHalves : own, {colour, other});
        }
    }
}

std::optional<Key> Canvas::keyAt(Place place) const {
    for (const auto& [area, key] : buttons_)
        if (area.contains(place))
            return key;
    return std::nullopt;
}

bool Canvas::has(Place place) const {
    return Area{0, 0, display_.width, display_.height}.contains(place);
}

std::size_t Canvas::indexOf(Place place) const {
    const int index = place.y * display_.width + place.x;
    return static_cast<std::size_t>(index);
}

std::string Canvas::spelled(std::string_view prose) const {
    std::string shown = text::printable(prose);
    if (display_.unicode)
        return shown;
    shown = text::plainPunctuation(std::move(shown));
    std::string ascii;
    for (const std::string_view character : text::characters(shown))
        ascii += character.size() == 1 ? character.front() : '?';
    return ascii;
}

void Canvas::put(Place place, std::string_view character, const Look& look) {
    if (!has(place))
        return;
    Glyph& glyph = glyphs_[indexOf(place)];
    // No terminal can show half of a wide character.
    if (glyph.character.empty() && place.x > 0)
        glyphs_[indexOf(place) - 1].character = " ";
    if (const Place next{place.x + 1, place.y}; has(next) && at(next).character.empty())
        glyphs_[indexOf(next)].character = " ";
    const auto paper = look.paper ? look.paper : glyph.look.paper;
    glyph = {std::string(character), look};
    glyph.look.paper = paper;
}

} // namespace hanoi::fullscreen
