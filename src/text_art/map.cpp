#include "text_art/map.hpp"

#include <algorithm>

#include "rules/map_dot.hpp"

namespace hanoi {

namespace {

constexpr Colour pathInk = rgb(0xe8705f);
constexpr std::size_t mostDiscsWithLines = 3;

class MapCanvas {
public:
    explicit MapCanvas(std::size_t discs)
        : last_((std::size_t{1} << discs) - 1), scale_(discs <= mostDiscsWithLines ? 2 : 1),
          picture_(last_ * scale_ + 1, Row(2 * last_ * scale_ + 1)) {
        for (std::size_t row = 0; row <= last_; ++row)
            for (std::size_t place = 0; place <= row; ++place)
                if (exists(row, place))
                    addDot({row, place});
    }

    Cell& at(MapDot dot) { return between(dot, dot); }

    void join(MapDot one, MapDot other, std::optional<Colour> ink = {}) {
        if (scale_ == 1)
            return;
        const std::string_view slope = one.place == other.place ? "/" : "\\";
        Cell* middle = &between(one, other);
        if (one.row == other.row)
            std::fill(middle - 1, middle + 2, Cell{"-", ink});
        else
            *middle = {std::string(slope), ink};
    }

    [[nodiscard]] const Picture& picture() const { return picture_; }

private:
    /// The dots lie where Pascal's triangle has odd numbers.
    static bool exists(std::size_t row, std::size_t place) { return (place & row) == place; }

    Cell& between(MapDot one, MapDot other) {
        const std::size_t rows = one.row + other.row;
        return picture_[rows * scale_ / 2][(2 * last_ + 2 * (one.place + other.place) - rows) * scale_ / 2];
    }

    /// With the lines to the dots before it.
    void addDot(MapDot dot) {
        at(dot).character = ".";
        if (dot.row > 0 && exists(dot.row - 1, dot.place))
            join(dot, {dot.row - 1, dot.place});
        if (dot.place > 0 && exists(dot.row - 1, dot.place - 1))
            join(dot, {dot.row - 1, dot.place - 1});
        if (dot.place > 0 && exists(dot.row, dot.place - 1))
            join(dot, {dot.row, dot.place - 1});
    }

    std::size_t last_;
    std::size_t scale_;
    Picture picture_;
};

} // namespace

Picture paintMap(std::span<const Position> path, const std::array<std::string, 3>& corners) {
    MapCanvas canvas(path.front().discs());
    for (std::size_t i = 1; i < path.size(); ++i) {
        canvas.at(dotOf(path[i - 1])) = {"o", pathInk};
        canvas.join(dotOf(path[i - 1]), dotOf(path[i]), pathInk);
    }
    canvas.at(dotOf(path.back())) = {"@", pathInk};

    Picture picture = canvas.picture();
    const std::size_t width = picture.front().size();
    picture.front().resize(width / 2 + 1);
    std::ranges::copy(cellsOf("  " + corners[1]), std::back_inserter(picture.front()));
    const std::size_t gap = width - std::min(width, corners[0].size() + corners[2].size());
    picture.push_back(cellsOf(corners[0] + std::string(std::max<std::size_t>(gap, 2), ' ') + corners[2]));
    return picture;
}

} // namespace hanoi
