#pragma once

#include <string>
#include <vector>

#include "core/text.hpp"
#include "fullscreen/input.hpp"
#include "fullscreen/looks.hpp"
#include "text_art/picture.hpp"

namespace hanoi::fullscreen {

struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] bool contains(Place place) const {
        return place.x >= x && place.x < x + width && place.y >= y && place.y < y + height;
    }
};

/// No colours, the eight of ANSI, or at least xterm's 256.
enum class Depth : std::uint8_t { none, basic, rich };

/// What a screen can show at the moment.
struct Display {
    int width = 80;
    int height = 24;
    Depth depth = Depth::none;
    bool unicode = false;
};

struct Glyph {
    std::string character = " "; ///< empty in the second column of a wide one
    Look look = look::page;
};

/// One picture of the whole screen, and what a click on it means. What is drawn outside it is lost.
class Canvas {
public:
    explicit Canvas(const Display& display);

    [[nodiscard]] const Display& display() const { return display_; }
    [[nodiscard]] const Glyph& at(Place place) const { return glyphs_[indexOf(place)]; }

    /// The columns that text takes here, where it may have to do without Unicode.
    [[nodiscard]] int widthOf(std::string_view prose) const;

    /// A paragraph in rows of at most `width` columns. A word that is longer is broken too.
    [[nodiscard]] std::vector<std::string> wrap(std::string_view paragraph, int width) const;

    /// Gives the column after the text.
    int write(Place place, std::string_view prose, const Look& look);
    void centre(Place middle, std::string_view prose, const Look& look);
    void draw(Place place, const Row& cells);
    void fill(const Area& area, const Look& look);

    /// Fills an area whose `y` and `height` count half rows.
    void fillHalves(const Area& area, Colour colour);

    /// A click in the area then counts as the key.
    void bind(const Area& area, Key key) { buttons_.emplace_back(area, key); }
    [[nodiscard]] std::optional<Key> keyAt(Place place) const;

    std::optional<Place> cursor;

private:
    [[nodiscard]] bool has(Place place) const;
    [[nodiscard]] std::size_t indexOf(Place place) const;
    [[nodiscard]] std::string spelled(std::string_view prose) const;
    void put(Place place, std::string_view character, const Look& look);

    Display display_;
    std::vector<Glyph> glyphs_;
    std::vector<std::pair<Area, Key>> buttons_;
};

} // namespace hanoi::fullscreen
